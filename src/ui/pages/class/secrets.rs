//! The numbers to find, which stay off the page until they are asked for.

use yew::prelude::*;

use crate::{
    challenge::Challenge,
    games::{Settings, link::Secret},
    profile::challenges,
    text::{spaced, spaced_phone},
    ui::{
        components::Toggle,
        hooks::{use_language, use_player, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
}

#[component]
pub(super) fn Secrets(&Props { challenge }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let player = use_player().id;
    // They are hidden again when the player changes, since the next one has not asked for them.
    let shown_to = use_state(|| None);
    let secrets = use_memo(*shown_to == Some(player), |is_shown| {
        is_shown.then(|| challenge.secrets(player.into()))
    });
    let ontoggle = move |shows: bool| {
        // A computer that dodges has no number to give away.
        if shows && !challenge.secrets(player.into()).is_empty() {
            challenges::note_numbers_shown(&profile, challenge);
        }
        shown_to.set(shows.then_some(player));
    };
    let written = |secret: &Secret| match *secret {
        Secret::Digits(number) => spaced_phone(number),
        Secret::Whole(number) => spaced(number),
    };

    html! {
        <>
            <Toggle label={language.reveal_secrets()} checked={secrets.is_some()} {ontoggle} />
            if let Some(secrets) = &*secrets {
                if secrets.is_empty() {
                    <p>{ language.no_secret() }</p>
                } else {
                    <ol class="secrets">
                        for secret in secrets {
                            <li>{ written(secret) }</li>
                        }
                    </ol>
                }
                if matches!(challenge.settings(), Settings::Campaign(_)) {
                    <small>{ language.secrets_of_a_match() }</small>
                }
            }
        </>
    }
}
