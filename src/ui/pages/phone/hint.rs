//! What a hint shows.

use yew::prelude::*;

use crate::{
    games::phone::{Action, State},
    solver::{self, Finding, Hint, Step},
    text::{Language, spaced_phone},
    ui::{
        focus,
        hooks::{GameHandle, use_language, use_solver},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(super) state: GameHandle<State>,
}

/// Has the solver look for the guess that a hint is waiting for. It draws nothing.
#[component]
pub(crate) fn SuggestionSearch(Props { state }: &Props) -> Html {
    use_solver(
        state.game.clone(),
        |game| Some(solver::suggestion(game.settings(), &game.rows())),
        state.dispatch.reform(Action::Suggest),
    );
    Html::default()
}

#[derive(PartialEq, Properties)]
pub(crate) struct AdviceProps {
    pub(super) state: GameHandle<State>,
    /// Is told which step the hint explains, so that the board can light it.
    pub(super) onstep: Callback<Option<Step>>,
}

/// What a hint has to say.
#[component]
pub(crate) fn Advice(AdviceProps { state, onstep }: &AdviceProps) -> Html {
    let language = use_language();
    let hint = use_memo(state.game.clone(), |_| state.hint());
    let onstep = onstep.clone();
    use_effect_with(hint.clone(), move |hint| {
        onstep.emit(hint.as_ref().as_ref().and_then(Hint::step).cloned());
    });
    let fact = match &*hint {
        Some(Hint::Step(step)) => reason(step, language.step(step)),
        Some(Hint::Untried(digits)) => language.untried(digits).into(),
        Some(Hint::NothingNew) => language.nothing_new().into(),
        None => Html::default(),
    };
    let explores = state.clue_against_suggestion().map(|clue| language.suggestion_explores(clue));
    html! { <>{ fact }{ " " }{ explores }</> }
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
