//! What a hint shows.

use yew::prelude::*;

use crate::{
    games::phone::{Action, State},
    text::{Language, spaced_phone},
    ui::{focus, hooks::GameHandle},
};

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
                onclick={state.on(Action::Hint).reform(drop)}
            >
                { language.try_this(&spaced_phone(guess)) }
            </button>
        }
    }
}
