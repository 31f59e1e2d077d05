//! The form that sets a challenge.

use yew::prelude::*;

use super::settings::game_settings;
use crate::{
    browser::location,
    challenge::{Challenge, ChallengeForm, Dealing},
    games::{RestartStep, Settings},
    profile::challenges,
    ui::{
        components::{Form, Picker, Toggle, text_of},
        hooks::{use_language, use_profile},
        pages::mystery::MysteryOptions,
        route::Route,
    },
};

#[component]
pub(super) fn NewChallenge() -> Html {
    let (language, profile) = (use_language(), use_profile());
    let (title, number) = (use_node_ref(), use_node_ref());
    let (settings, rounds) = (use_state(|| Settings::defaults()[0]), use_state(|| 1));
    let (error, shows_options) = (use_state(|| None), use_state(|| false));
    let is_same_for_all = use_state(|| false);
    let onsubmit = {
        let (title, number, error) = (title.clone(), number.clone(), error.setter());
        let (settings, rounds) = (*settings, *rounds);
        let dealing = if *is_same_for_all { Dealing::SameForAll } else { Dealing::PerPupil };
        move |()| {
            let form = ChallengeForm {
                settings,
                rounds,
                dealing,
                title: text_of(&title),
                number: text_of(&number),
            };
            match challenges::set(&profile, &form) {
                Ok(invitation) => location::go_to(&Route::Class(invitation).to_string()),
                Err(cause) => error.set(Some(cause)),
            }
        }
    };
    let onstep = {
        let (settings, shows_options) = (settings.setter(), shows_options.setter());
        Callback::from(move |step| {
            shows_options.set(step == RestartStep::OpenOptions);
            if let RestartStep::Apply(applied) = step {
                settings.set(Settings::Mystery(applied));
            }
        })
    };
    let games = Settings::defaults();
    let game = games.iter().take_while(|&&game| game.kind() != settings.kind()).count();
    let is_a_match = settings.rounds_per_game() > 1;
    let most_rounds = if is_a_match { 1 } else { *Challenge::ROUNDS.end() };
    let counts = Vec::from_iter((1..=most_rounds).map(|count| count.to_string()));
    let onchange = Callback::from(settings.setter());
    let (set_settings, set_rounds, forget) = (settings.setter(), rounds.setter(), error.setter());

    html! {
        <section class="sheet" oninput={move |_| forget.set(None)}>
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
                { game_settings(language, *settings, &number, &onchange, onstep.reform(|()| RestartStep::OpenOptions)) }
                <Toggle label={language.same_secrets()} test_id="same-secrets" checked={*is_same_for_all} ontoggle={is_same_for_all.setter()} />
                <p class="announcement" role="status">{ error.map(|error| language.form_error(error)) }</p>
            </Form>
            if let (Settings::Mystery(settings), true) = (*settings, *shows_options) {
                <MysteryOptions {settings} has_limit=true {onstep} />
            }
        </section>
    }
}
