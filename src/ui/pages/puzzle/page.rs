//! The page of a puzzle.

use yew::prelude::*;

use super::{board::PuzzleBoard, ladder::use_ladder, solution::Solution};
use crate::{
    browser::location,
    games::{
        Kind, Playable, Saveable, Stage,
        puzzle::{Action, News, State},
    },
    text::{Language, spaced_phone},
    ui::{
        components::{Button, Icon, Keypad, Look, Message},
        focus,
        hooks::{GameHandle, use_entry, use_game, use_language},
        pages::{
            game::{Ending, GamePage, HostProps, Restarting, secret},
            phone::{marks_help, reason, rule_name},
        },
        route::Route,
    },
};

#[component]
pub(crate) fn PuzzlePage(HostProps { host }: &HostProps) -> Html {
    let (language, ladder, state) = (use_language(), use_ladder(), &use_game::<State>(host.slot));
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    let (game, grade, is_on_ladder) = (&state.game, state.id().grade(), host.next.is_none());
    let restart = Restarting::new(
        &state.restart,
        &state.dispatch.reform(Action::Restart),
        language.counts_as_lost(),
    );
    let next = Route::Puzzle(ladder.unfinished_from(state.id().next()));
    use_effect_with(state.is_left && is_on_ladder, move |&is_left| {
        if is_left {
            location::go_to(&next.to_string());
        }
    });
    let help = html! {
        <>
            <p><b>{ language.grade_method(grade) }</b></p>
            { marks_help(language, grade.rule(), language.puzzle_goal(grade.length().get())) }
            if game.allows_hints() {
                <p>{ language.puzzle_hints_help() }</p>
            }
        </>
    };
    let all_puzzles =
        html! { <a class="button" href={Route::Play(Kind::Puzzle)}>{ language.all_puzzles() }</a> };
    let controls = html! {
        <Keypad oninput={&entry.send}>
            if state.is_walk_through() {
                <Button label={language.next_step()} icon={Icon::Right} look={Look::Main} hook="hint" repeats=true onpress={state.on(Action::Hint)} />
            } else if game.allows_hints() {
                <Button label={language.hint()} icon={Icon::Bulb} hook="hint" repeats=true onpress={state.on(Action::Hint)} />
            }
            <Button label={language.undo()} icon={Icon::Undo} idle={!state.can_undo()} repeats=true onpress={state.on(Action::Undo)} />
        </Keypad>
    };
    let ending = game.status().is_over().then(|| Ending {
        result: secret(game.puzzle().solution().to_string(), spaced_phone(game.puzzle().solution())),
        actions: Some(html! {
            <>
                <Button label={language.next_puzzle()} look={Look::Main} hook="new-game" onpress={&restart.onnew} />
                if let Some(above) = ladder.step_up(grade) {
                    <a class="button" href={Route::Puzzle(above)}>{ language.on_to_grade(above.grade()) }</a>
                } else {
                    { all_puzzles.clone() }
                }
            </>
        }),
        review: Some((language.solution(), html! { <Solution puzzle={game.puzzle().clone()} /> })),
        ..Ending::default()
    });
    let aside = html! {
        if is_on_ladder {
            <section class="panel">{ all_puzzles }</section>
        // A puzzle has no limit of tries: one that is too hard must not bar the way to the next round.
        } else if state.game().is_some_and(|game| game.is_resumable()) {
            <section class="panel"><Button label={language.give_up_round()} onpress={&restart.onnew} /></section>
        }
    };

    html! {
        <GamePage
            host={host.clone()}
            stage={Stage::from(game.status())}
            rule={rule_name(grade.rule())}
            class="puzzle"
            settings={language.rule(grade.rule())}
            {help}
            {restart}
            {controls}
            {ending}
            {aside}
        >
            <PuzzleBoard state={state.clone()} {entry} />
            <Message entry={state.entry.clone()} offer={copy_marks(language, state)}>
                { news(language, state) }
            </Message>
        </GamePage>
    }
}

fn news(language: Language, state: &State) -> Html {
    if let Some(ending) = language.puzzle_ending(&state.game) {
        return ending.into();
    }
    match &state.news {
        Some(News::Step(step)) => html! {
            <>
                { reason(step, language.step(step)) }{ " " }
                { state.is_walk_through().then(|| language.walk_through_aside(step)).flatten() }
            </>
        },
        Some(News::NoStepLeft) => language.no_step_left().into(),
        Some(News::Wrong(conflict)) => {
            html! { <span class="wrong">{ language.wrong_answer(*conflict) }</span> }
        }
        None if state.is_walk_through() && state.game.moves().is_empty() => {
            language.walk_through_welcome().into()
        }
        None if state.has_marks_to_copy() => language.puzzle_prompt().into(),
        None => language.grade_method(state.id().grade()).into(),
    }
}

/// Offered while the page has nothing else to say. The walk-through reads the marks one by one.
fn copy_marks(language: Language, state: &GameHandle<State>) -> Html {
    let is_quiet = state.news.is_none() && !state.game.status().is_over();
    html! {
        if is_quiet && !state.is_walk_through() && state.has_marks_to_copy() {
            <button
                type="button"
                class="suggestion"
                onmousedown={focus::keep_in_entry}
                onclick={focus::then_to_entry(state.on(Action::CopyMarks))}
            >
                { language.copy_marks() }
            </button>
        }
    }
}
