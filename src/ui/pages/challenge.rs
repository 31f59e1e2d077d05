//! Setting a challenge with a number of one's own, and playing one.

use yew::prelude::*;

use super::phone::{
    Fields, PhoneGameView, SettingsFields, Sharing, on_to_a_drawn_number, use_phone,
};
use crate::{
    games::{Slot, phone::PhoneGame},
    rules::{
        entry::phone_number,
        phone::{Challenge, Settings},
    },
    ui::{
        components::{Extras, Form, NumberField, PlayerField, text_of},
        hooks::{use_language, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
}

#[component]
pub(super) fn ChallengePage(&Props { challenge }: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let state = use_phone(Slot::Challenge(challenge), |_| Some(PhoneGame::challenge(challenge)));
    let mut extras =
        Extras { way_on: Some(on_to_a_drawn_number(language, profile)), ..Extras::default() };
    // The name is asked for above the board: given after the result, it would come too late.
    if state.game.is_begun() {
        extras.aside = html! { <section class="panel"><h2>{ language.who_plays() }</h2><PlayerField /></section> };
    } else {
        extras.lead = html! { <div class="early-name"><PlayerField /></div> };
    }
    html! { <PhoneGameView {state} {extras} /> }
}

/// Any change withdraws the link, so that nobody sends one to a game they no longer mean.
#[component]
pub(super) fn NewChallenge() -> Html {
    let (language, number) = (use_language(), use_node_ref());
    let (settings, made) = (use_state(Settings::default), use_state(|| None));
    let onsubmit = {
        let (number, settings, made) = (number.clone(), *settings, made.setter());
        move |()| {
            let secret = phone_number(&text_of(&number), settings.length());
            made.set(Some(secret.map(|secret| Challenge::new(settings, secret))));
        }
    };
    let withdraw = made.setter();

    html! {
        <div class="sheet">
            <h1 tabindex="-1" data-focus="">{ language.challenge_someone() }</h1>
            <p>{ language.challenge_pitch() }</p>
            <div oninput={move |_| withdraw.set(None)}>
                <Form submit={language.make_link()} {onsubmit}>
                    <SettingsFields settings={*settings} fields={Fields::All} onchange={settings.setter()} />
                    <NumberField node={number} label={language.challenge_number()} />
                    <p class="announcement" role="status">
                        { made.and_then(Result::err).map(|error| language.refusal(error.into())) }
                    </p>
                </Form>
            </div>
            if let Some(Ok(challenge)) = *made {
                <Sharing {challenge} />
            }
            <small>{ language.challenge_help() }</small>
        </div>
    }
}
