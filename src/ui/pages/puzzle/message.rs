//! What a puzzle's page says: a hint, the lesson's task, or the grade's method.

use yew::prelude::*;

use crate::{
    games::puzzle::{Action, Mistake, Reply, State},
    text::Language,
    ui::{
        components::Message,
        focus,
        hooks::GameHandle,
        pages::phone::{legend, reason},
    },
};

pub(super) fn message(language: Language, state: &GameHandle<State>) -> Html {
    let said = match &state.reply {
        Some(Reply::Step { step, unproven }) => html! {
            <>
                if let Some(cell) = unproven {
                    <b>{ language.unproven(*cell) }</b>{ " " }
                }
                { reason(step, language.step(step)) }
            </>
        },
        Some(Reply::Mistake(mistake)) => wrong(about(mistake, language.mistake(mistake))),
        Some(Reply::Erased(mistake)) => about(mistake, language.erased_mistake(mistake)),
        Some(Reply::NoStepLeft) => instruction(language.all_found(), language.submit_answer()),
        Some(Reply::Wrong(conflict)) => wrong(language.wrong_answer(*conflict).into()),
        Some(Reply::Tile { meaning, .. }) => language.why_tile(*meaning).into(),
        Some(Reply::SolvedAgain) => language.solved_again().into(),
        None => usual_message(language, state),
    };
    html! { <Message entry={state.entry.clone()} offer={offer(language, state)}>{ said }</Message> }
}

/// What is said when the last move needs no answer.
fn usual_message(language: Language, state: &State) -> Html {
    let grade = state.id().grade();
    if state.status().is_over() {
        language.puzzle_ending(&state.game).unwrap_or_default().into()
    } else if let Some(lesson) = state.lesson() {
        let (explanation, order) = language.task(&lesson.task);
        instruction(explanation, order)
    } else if let Some(step) = state.new_kind_of_zero() {
        html! { <><b>{ language.new_rule() }</b>{ " " }{ language.step(&step) }</> }
    } else if state.has_marks_to_copy() {
        html! { <>{ language.puzzle_prompt() }{ legend(language, grade.rule()) }</> }
    } else {
        language.grade_method(grade).into()
    }
}

/// The `words` about a mistake, with the hooks of a reason if they say where a digit is or is not.
fn about(mistake: &Mistake, words: String) -> Html {
    match mistake {
        Mistake::Refuted(step) => reason(step, words),
        Mistake::CrossedOut(cell) => html! {
            <span data-testid="reason" data-place={cell.place.to_string()} data-digit={cell.digit.to_string()} data-kind="is">
                { words }
            </span>
        },
        Mistake::Unproven(_) => words.into(),
    }
}

fn instruction(explanation: String, order: String) -> Html {
    html! { <>{ explanation }{ " " }<b class="order">{ order }</b></> }
}

fn wrong(words: Html) -> Html {
    html! { <span class="wrong">{ words }</span> }
}

/// The way back to the lesson from a hint or, in any other puzzle, the marks to copy.
fn offer(language: Language, state: &GameHandle<State>) -> Html {
    let (label, action) = match (&state.reply, state.lesson()) {
        _ if state.status().is_over() => return Html::default(),
        (Some(Reply::Step { .. } | Reply::Erased(_)), Some(_)) => {
            (language.continue_lesson(), Action::Continue)
        }
        (None | Some(Reply::Tile { .. }), None) if state.has_marks_to_copy() => {
            (language.copy_marks(), Action::CopyMarks)
        }
        _ => return Html::default(),
    };
    html! {
        <button
            type="button"
            class="suggestion"
            onmousedown={focus::keep_in_entry}
            onclick={focus::then_to_entry(state.on(action))}
        >
            { label }
        </button>
    }
}
