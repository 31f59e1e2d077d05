//! The form that sets a challenge.

use yew::prelude::*;

use super::settings::game_settings;
use crate::{
    browser::location,
    challenge::{Challenge, ChallengeForm, Dealing},
    games::{RestartStep, Settings},
    profile::challenges,
    text::Language,
    ui::{
        components::{Form, Picker, Toggle, text_of},
        hooks::{use_language, use_profile},
        pages::mystery::MysteryOptions,
        route::Route,
    },
};

#[component]
pub(super) fn NewChallenge() -> Html {
    let language = use_language();
    let profile = use_profile();
    let title = use_node_ref();
    let number = use_node_ref();
    let settings = use_state(|| Settings::defaults()[0]);
    let rounds = use_state(|| 1);
    let error = use_state(|| None);
    let shows_options = use_state(|| false);
    let is_same_for_all = use_state(|| false);
    let onsubmit = {
        let title = title.clone();
        let number = number.clone();
        let error = error.setter();
        let settings = *settings;
        let rounds = *rounds;
        let dealing = if *is_same_for_all { Dealing::SameForAll } else { Dealing::PerPupil };
        move |()| {
            let form = ChallengeForm {
                settings,
                rounds,
                dealing,
                title: text_of(&title),
                number: text_of(&number),
            };
            match challenges::create(&profile, &form) {
                Ok(invitation) => location::go_to(&Route::Class(invitation).to_string()),
                Err(cause) => error.set(Some(cause)),
            }
        }
    };
    let onstep = {
        let settings = settings.setter();
        let shows_options = shows_options.setter();
        Callback::from(move |step| {
            shows_options.set(step == RestartStep::OpenOptions);
            if let RestartStep::Apply(applied) = step {
                settings.set(Settings::Mystery(applied));
            }
        })
    };
    let games = Settings::defaults();
    let game = games.iter().position(|game| game.kind() == settings.kind()).unwrap_or(0);
    let is_a_match = settings.rounds_per_game() > 1;
    let most_rounds = if is_a_match { 1 } else { *Challenge::ROUNDS.end() };
    let counts = Vec::from_iter((1..=most_rounds).map(|count| count.to_string()));
    let onchange = Callback::from(settings.setter());
    let set_settings = settings.setter();
    let set_rounds = rounds.setter();
    let set_error = error.setter();

    html! {
        <section class="sheet" oninput={move |_| set_error.set(None)}>
            <h1 tabindex="-1" data-focus="">{ language.set_a_challenge() }</h1>
            <p>{ language.challenge_pitch() }</p>
            <Form submit={language.create_challenge()} test_id="create" {onsubmit}>
                <div class="side-by-side">
                    <Picker
                        label={language.challenge_game()}
                        test_id="challenge-game"
                        options={Vec::from_iter(games.iter().map(|game| language.game(game.kind())))}
                        values={Vec::from_iter(games.iter().map(|game| game.kind().path().to_owned()))}
                        picked={game}
                        onpick={move |game: usize| set_settings.set(Settings::defaults()[game])}
                    />
                    <Picker
                        label={if is_a_match { language.matches() } else { language.rounds() }}
                        test_id="challenge-rounds"
                        options={counts.clone()}
                        values={counts}
                        picked={most_rounds.min(*rounds) - 1}
                        onpick={move |place: usize| set_rounds.set(place + 1)}
                    />
                </div>
                <div class="side-by-side equal">
                    <label class="field">
                        { language.challenge_title() }
                        <input
                            ref={title}
                            type="text"
                            dir="auto"
                            autocomplete="off"
                            placeholder={language.challenge_title_example()}
                            data-testid="challenge-title"
                        />
                    </label>
                    if matches!(*settings, Settings::Phone(_)) {
                        { number_field(language, number) }
                    }
                </div>
                { game_settings(language, *settings, &onchange, onstep.reform(|()| RestartStep::OpenOptions)) }
                <Toggle label={language.same_secrets()} test_id="same-secrets" checked={*is_same_for_all} ontoggle={is_same_for_all.setter()} />
                <p class="announcement" role="status">{ error.map(|error| language.form_error(error)) }</p>
            </Form>
            if let (Settings::Mystery(settings), true) = (*settings, *shows_options) {
                <MysteryOptions {settings} has_limit=true {onstep} />
            }
        </section>
    }
}

/// The field for a number of the teacher's own. The style sheet masks it, because the form may be
/// projected. As a field of type `password`, it would be filled in by password managers.
fn number_field(language: Language, node: NodeRef) -> Html {
    html! {
        <label class="field">
            { language.challenge_number() }
            <input
                ref={node}
                type="text"
                class="masked"
                inputmode="numeric"
                autocomplete="off"
                spellcheck="false"
                placeholder={language.challenge_number_example()}
            />
        </label>
    }
}
