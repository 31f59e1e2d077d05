//! The numbers to find, which stay off the page until they are asked for.

use yew::prelude::*;

use crate::{
    challenge::{Challenge, Secret, Settings},
    text::{spaced, spaced_phone},
    ui::{components::Toggle, hooks::use_language},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
}

#[component]
pub(super) fn Secrets(&Props { challenge }: &Props) -> Html {
    let language = use_language();
    let secrets = use_state(|| None);
    let ontoggle = {
        let secrets = secrets.setter();
        move |shows: bool| secrets.set(shows.then(|| challenge.secrets()))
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
