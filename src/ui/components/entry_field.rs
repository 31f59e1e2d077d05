//! The text field that guesses are played from.

use yew::prelude::*;

use crate::ui::hooks::EntryHandle;

/// It calls up no system keyboard, which would cover the board: the page has a keypad.
pub(crate) fn entry_field(entry: &EntryHandle, label: String) -> Html {
    html! {
        <input
            ref={&entry.node}
            id="entry"
            type="text"
            inputmode="none"
            autocomplete="off"
            spellcheck="false"
            data-testid="entry"
            data-focus=""
            aria-label={label.clone()}
            aria-invalid={entry.is_refused.then_some("true")}
            placeholder={label}
            oninput={&entry.oninput}
        />
    }
}
