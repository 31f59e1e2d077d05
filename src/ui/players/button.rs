//! The two buttons that open the list of players. The list itself is in the app's second part.

use yew::prelude::*;

use super::list::PlayerList;
use crate::{
    text::isolated,
    ui::{
        components::{Icon, Later},
        hooks::{use_hidden_names, use_language, use_player},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct ButtonProps {
    /// Whether this is a page that a teacher shows to the class, where names can be hidden.
    pub(crate) is_projected: bool,
}

/// The header's button, which says who is playing.
#[component]
pub(crate) fn PlayersButton(&ButtonProps { is_projected }: &ButtonProps) -> Html {
    let language = use_language();
    let player = use_player();
    let is_open = use_state(|| false);
    // On the teacher's computer, the last one to play may have been a pupil.
    let is_hidden = use_hidden_names() && is_projected && !player.name.is_anonymous();
    let name = if is_hidden { language.hidden_name() } else { language.name_of(&player.name) };
    let set_open = is_open.setter();

    html! {
        <>
            <button
                type="button"
                class="button players"
                data-testid="players"
                data-name={if is_hidden { name.clone() } else { player.name.as_str().to_owned() }}
                aria-haspopup="dialog"
                aria-label={language.players_button(&isolated(&name))}
                onclick={move |_| set_open.set(true)}
            >
                { Icon::Person.view() }<bdi translate="no">{ &name }</bdi>
            </button>
            { list_if_open(is_open) }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct LinkProps {
    pub(crate) label: AttrValue,
}

/// Opens the same list from a page, for instance to put a name on a high score.
#[component]
pub(crate) fn PlayersLink(LinkProps { label }: &LinkProps) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter();
    html! {
        <>
            <button type="button" class="players-link" aria-haspopup="dialog" onclick={move |_| set_open.set(true)}>
                { label }
            </button>
            { list_if_open(is_open) }
        </>
    }
}

fn list_if_open(is_open: UseStateHandle<bool>) -> Html {
    html! {
        if *is_open {
            <Later><PlayerList onclose={move |()| is_open.set(false)} /></Later>
        }
    }
}
