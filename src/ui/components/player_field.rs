//! The field for the current player's name.

use yew::prelude::*;

use super::text_of;
use crate::{
    profile::{
        Profile,
        players::{play_as, rename_player},
    },
    rules::{Name, NameError},
    ui::{
        focus,
        hooks::{use_language, use_player, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// For a form that wants to [`keep_name`] itself.
    #[prop_or_default]
    pub(crate) node: NodeRef,
}

/// Plays as whoever is named in the field at `node`.
fn keep_name(profile: &Profile, node: &NodeRef) -> Result<(), NameError> {
    let name = Name::typed(&text_of(node), &*profile.alphabet)?;
    play_as(profile, name.clone()).or_else(|_| rename_player(profile, name))
}

/// Checks the name as it is typed, and keeps it once the player leaves the field or presses Enter.
#[component]
pub(crate) fn PlayerField(Props { node }: &Props) -> Html {
    let (language, profile, player) = (use_language(), use_profile(), use_player());
    let draft = use_state(|| None::<(String, Option<NameError>)>);
    let oninput = {
        let (draft, node, profile) = (draft.clone(), node.clone(), profile.clone());
        move |_| {
            let text = text_of(&node);
            let error = Name::typed(&text, &*profile.alphabet).err();
            draft.set(Some((text, error)));
        }
    };
    let onchange = {
        let (draft, node) = (draft.clone(), node.clone());
        move |_| _ = keep_name(&profile, &node).map(|()| draft.set(None))
    };
    // A name that is confirmed beside a game hands the keys back to it.
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            focus::to_entry();
        }
    };
    let (value, error) =
        (*draft).clone().unwrap_or_else(|| (player.name.as_str().to_owned(), None));

    html! {
        <div>
            <label class="field">
                { language.player_name() }
                <input
                    ref={node}
                    type="text"
                    dir="auto"
                    autocomplete="nickname"
                    data-testid="player"
                    aria-invalid={error.map(|_| "true")}
                    {value}
                    {oninput}
                    {onchange}
                    {onkeydown}
                />
            </label>
            <p class="announcement" role="status">{ error.map(|error| language.refusal(error.into())) }</p>
        </div>
    }
}
