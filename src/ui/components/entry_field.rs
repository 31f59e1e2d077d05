//! The text field that guesses are played from.

use yew::prelude::*;

use crate::ui::hooks::EntryHandle;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) entry: EntryHandle,
    pub(crate) label: AttrValue,
}

/// It calls up no system keyboard, which would cover the board: the page has a keypad.
#[component]
pub(crate) fn EntryField(Props { entry, label }: &Props) -> Html {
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
            aria-label={label}
            aria-invalid={entry.is_refused.then_some("true")}
            placeholder={label}
            oninput={&entry.oninput}
        />
    }
}
