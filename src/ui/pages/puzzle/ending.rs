//! The end of a puzzle. The puzzle of a day ends on the same card as that day's number.

use yew::prelude::*;

use super::solution::solution;
use crate::{
    games::puzzle::{Action, Ladder, State},
    profile::{saves::Slot, scores::daily::DailyGame},
    rules::{Status, puzzle::Game},
    text::Language,
    ui::{
        components::{Button, Look},
        hooks::GameHandle,
        pages::game::{
            DayResults, EndScreen, Host, LinkToTodays, Share, card_figure, card_figures,
        },
        route::Route,
    },
};

pub(super) fn ending(
    language: Language,
    host: &Host,
    ladder: &Ladder,
    state: &GameHandle<State>,
) -> EndScreen {
    let game = &state.game;
    let date = host.slot.puzzle_date();
    let card = html! {
        <>
            if let Some(date) = date {
                <DayResults game={DailyGame::Puzzle} {date} figures={figures(language, game)} />
            } else {
                { card_figures(figures(language, game)) }
            }
            <div class="actions card-actions">
                if let Some(result) = date.map(|date| language.shared_puzzle(date, game)) {
                    <Share result={move |()| result.clone()} route={Route::from(host.slot)} look={Look::Main} />
                    <LinkToTodays game={DailyGame::Number} />
                }
                { host.next.clone().unwrap_or_else(|| ways_on(language, host.slot, ladder, state)) }
            </div>
        </>
    };
    EndScreen {
        is_card: true,
        has_own_buttons: true,
        result: card,
        review: Some((language.solution(), solution(language, game.puzzle()))),
        ..EndScreen::default()
    }
}

/// The hints that were taken, and the wrong answers that were given.
fn figures(language: Language, game: &Game) -> Html {
    let hints = game.hints_used();
    let mistakes = game.answers().count() - usize::from(game.status() == Status::Won);
    html! {
        <>
            <p>{ card_figure(hints.into(), None, language.hints_label(hints)) }</p>
            <p>{ card_figure(mistakes.into(), None, language.mistakes_label(mistakes)) }</p>
        </>
    }
}

/// The main button leads to the next grade once this one is passed, or else to its next puzzle.
/// After a puzzle of the day, the main button is Share.
fn ways_on(language: Language, slot: Slot, ladder: &Ladder, state: &GameHandle<State>) -> Html {
    let is_daily = slot.puzzle_date().is_some();
    let next_grade = if is_daily { None } else { ladder.step_up(state.id()) };
    let next_puzzle_is_main = !is_daily && next_grade.is_none();
    html! {
        <>
            if let Some(first) = next_grade {
                <a class="button" data-look="main" href={Route::Puzzle(first)}>{ language.on_to_grade(first.grade()) }</a>
            }
            <a class="button" data-look={next_puzzle_is_main.then_some("main")} data-testid="new-game" href={Route::Puzzle(ladder.after(state.id()))}>
                { language.next_puzzle() }
            </a>
            <Button label={language.rework()} onpress={state.on(Action::Clear)} />
        </>
    }
}
