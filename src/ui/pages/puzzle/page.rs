//! The page of a puzzle.

use yew::prelude::*;

use super::{board::PuzzleBoard, ending::ending, ladder::use_ladder, message::message};
use crate::{
    games::{
        Kind, Stage,
        puzzle::{Action, Lesson, State},
    },
    ui::{
        components::{Button, Icon, Keypad, Question},
        hooks::{use_entry, use_game, use_language, use_undo},
        pages::{
            game::{GamePage, HostProps, Restarting},
            phone::{length_class, marks_help, rule_name},
        },
        route::Route,
    },
};

#[component]
pub(crate) fn PuzzlePage(HostProps { host }: &HostProps) -> Html {
    let language = use_language();
    let ladder = use_ladder();
    let state = &use_game::<State>(host.slot);
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    use_undo(state);
    let game = &state.game;
    let grade = state.id().grade();
    let lesson = state.lesson();
    let is_hosted = host.next.is_some();
    let is_over = state.status().is_over();
    let onstep = state.dispatch.reform(Action::GiveUp);
    let giving_up = Restarting::new(&state.giving_up, &onstep, language.counts_as_lost());
    let settings = match lesson {
        Some(Lesson { done, total, .. }) => language.lesson_progress(done + 1, total),
        None if state.id().day().is_some() => {
            format!("{} · {}", language.grade(grade), language.rule(grade.rule()))
        }
        None => language.rule(grade.rule()),
    };
    let help = html! {
        <>
            <p><b>{ language.grade_method(grade) }</b></p>
            { marks_help(language, grade.rule(), language.puzzle_goal(grade.length().get())) }
            if game.allows_hints() {
                <p>{ language.puzzle_hints_help() }</p>
            }
        </>
    };
    let again = html! {
        if !is_over && (lesson.is_none() || !state.sheet.is_blank()) {
            <Button label={language.clear_puzzle()} icon_only={Icon::Restart} test_id="new-game" onpress={state.on(Action::AskToClear)} />
        }
    };
    let controls = html! {
        <Keypad oninput={&entry.send} is_compact=true>
            if game.allows_hints() {
                <Button label={language.hint()} icon={Icon::Bulb} test_id="hint" repeats=true onpress={state.on(Action::Hint)} />
            }
            <Button label={language.undo()} icon={Icon::Undo} disabled={state.earlier.is_empty()} repeats=true onpress={state.on(Action::Undo)} />
        </Keypad>
    };
    let ending = is_over.then(|| ending(language, host, &ladder, state));
    let aside = html! {
        if lesson.is_none() {
            <div class="actions leave-puzzle">
                if !is_hosted {
                    <a class="button" href={Route::Play(Kind::Puzzle)}>{ language.all_puzzles() }</a>
                }
                // There is no limit of tries: a puzzle that is too hard must not bar the way on.
                if !game.status().is_over() {
                    <Button label={if is_hosted { language.give_up_round() } else { language.give_up() }} onpress={&giving_up.onnew} />
                }
            </div>
        }
    };

    html! {
        <GamePage
            host={host.clone()}
            stage={Stage::from(state.status())}
            rule={rule_name(grade.rule())}
            class={classes!("puzzle", (!is_over).then_some("noting"), length_class(grade.length()))}
            {settings}
            {help}
            restart={giving_up}
            again={Some(again)}
            {controls}
            {ending}
            {aside}
        >
            <PuzzleBoard state={state.clone()} {entry} />
            { message(language, state) }
            if state.asks_to_clear {
                <Question
                    title={language.clear_question()}
                    consequence={language.clear_consequence()}
                    agree={language.clear_puzzle()}
                    onagree={state.on(Action::Clear)}
                    oncancel={state.on(Action::KeepSheet)}
                />
            }
        </GamePage>
    }
}
