//! The page on which the player guesses the mystery number.

use yew::prelude::*;

use super::{
    MysteryOptions, board::hidden_numbers, halving, line_and_guesses, number_pad, reply, tries,
};
use crate::{
    games::{
        Stage,
        mystery::{Action, State},
    },
    ui::{
        components::Message,
        hooks::{use_entry, use_game, use_language},
        pages::game::{Board, EndScreen, GamePage, HostProps, Restarting},
    },
};

#[component]
pub(crate) fn MysteryPage(HostProps { host }: &HostProps) -> Html {
    let language = use_language();
    let state = use_game::<State>(host.slot);
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    let game = &state.game;
    let settings = game.settings();
    let onstep = state.dispatch.reform(Action::Restart);
    let ending = game.status().is_over().then(|| EndScreen {
        is_card: true,
        result: hidden_numbers(language, game),
        review: Some((language.see_review(), halving::review(language, game))),
        ..EndScreen::default()
    });

    html! {
        <GamePage
            host={host.clone()}
            stage={Stage::from(game.status())}
            class="tall-status"
            settings={language.mystery_settings(settings)}
            help={html! { <p>{ language.mystery_goal_with(settings) }</p> }}
            restart={Restarting::new(&state.restart, &onstep, language.counts_as_lost())}
            options={html! { <MysteryOptions {settings} has_limit=true onstep={&onstep} /> }}
            status={tries(language, game)}
            controls={number_pad(language, &entry, settings.range())}
            {ending}
        >
            <Board moves={game.rows().len()}>
                { line_and_guesses(language, game) }
            </Board>
            <Message entry={state.entry.clone()}>
                if let Some(given_up) = &state.given_up {
                    <small>{ language.given_up(given_up) }{ " " }</small>
                }
                { reply(language, game) }
            </Message>
        </GamePage>
    }
}
