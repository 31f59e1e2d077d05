//! What a hint shows.

use yew::prelude::*;

use crate::{
    games::phone::{Action, State},
    solver::{self, Finding, Hint, Step},
    text::{Language, spaced_phone},
    ui::{
        focus,
        hooks::{GameHandle, use_solver},
    },
};

/// Has the solver look for the guess that a hint awaits.
#[hook]
pub(super) fn use_suggesting(state: &GameHandle<State>) {
    use_solver(
        state.awaits_suggestion.then(|| state.game.clone()),
        |game| game.as_ref().map(|game| solver::suggestion(game.settings(), &game.rows())),
        state.dispatch.reform(Action::Suggest),
    );
}

/// What the hint has to say, if one was asked for since the last guess.
pub(super) fn advice(language: Language, state: &State) -> Option<Html> {
    let fact = match state.hint()? {
        Hint::Step(step) => reason(&step, language.step(&step)),
        Hint::Untried(digits) => language.untried(&digits).into(),
        Hint::NothingNew => language.nothing_new().into(),
    };
    let explores = state.clue_against_suggestion().map(|clue| language.suggestion_explores(clue));
    Some(html! { <>{ fact }{ " " }{ explores }</> })
}

/// The `words` that explain `step`.
pub(crate) fn reason(step: &Step, words: String) -> Html {
    html! {
        <span
            class="reason"
            data-testid="reason"
            data-place={step.place.to_string()}
            data-digit={step.digit.to_string()}
            data-kind={if step.fills() { "is" } else { "is-not" }}
        >
            { words }
        </span>
    }
}

/// How the style sheet names what a step says of a cell or of a tile.
pub(super) fn finding_attribute(finding: Finding) -> &'static str {
    match finding {
        Finding::Proved => "proved",
        Finding::RuledOut => "ruled-out",
    }
}

/// The guess that a hint offers, as a button that copies it into the entry.
pub(super) fn suggestion(language: Language, state: &GameHandle<State>) -> Html {
    html! {
        if let Some(guess) = state.game.suggestion() {
            <button
                type="button"
                class="suggestion"
                data-testid="suggestion"
                data-value={guess.to_string()}
                data-repeats=""
                onmousedown={focus::keep_in_entry}
                onclick={focus::then_to_entry(state.on(Action::Hint))}
            >
                { language.try_this(&spaced_phone(guess)) }
            </button>
        }
    }
}
