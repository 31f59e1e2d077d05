//! A text field for a number. The element holds the text, so no redraw can drop a key.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Key, element};
use crate::rules::entry;

#[derive(Clone, Default)]
pub(crate) struct Field(NodeRef);

impl Field {
    fn input(&self) -> Option<HtmlInputElement> {
        self.0.cast()
    }

    pub(crate) fn text(&self) -> String {
        self.input().map(|input| input.value()).unwrap_or_default()
    }

    pub(crate) fn set(&self, text: &str) {
        if let Some(input) = self.input() {
            input.set_value(text);
        }
    }

    pub(crate) fn focus(&self) {
        // An element that cannot take the focus leaves it where it is.
        let _ = self.input().map(|input| input.focus());
    }

    /// Edits the text as `key` does.
    pub(crate) fn press(&self, key: Key) {
        match (key, self.input()) {
            (Key::Digit(digit), Some(input)) => type_digit(&input, digit),
            (Key::Erase, Some(input)) => replace_selection(&input, "", 1),
            (Key::Sign, _) => self.set(&entry::with_opposite_sign(&self.text())),
            _ => {}
        }
    }

    /// The field that guesses are played from. The page's keypad stands in for the system's.
    pub(crate) fn entry(&self, label: String, is_refused: bool, on_edit: Callback<()>) -> Html {
        html! {
            <input
                ref={&self.0}
                id="entry"
                type="text"
                inputmode="none"
                autocomplete="off"
                spellcheck="false"
                data-testid="entry"
                data-focus=""
                aria-label={label.clone()}
                aria-invalid={is_refused.then_some("true")}
                placeholder={label}
                oninput={on_edit.reform(drop)}
            />
        }
    }

    /// A field of a form, which opens holding `initial`.
    pub(crate) fn labelled(
        &self,
        label: String,
        hook: Option<&'static str>,
        initial: String,
        placeholder: Option<String>,
    ) -> Html {
        let input = html! {
            <input
                ref={&self.0}
                type="text"
                inputmode="numeric"
                autocomplete="off"
                data-testid={hook}
                {placeholder}
                ~defaultValue={initial}
            />
        };
        element("label", "field", [label.into(), input])
    }
}

pub(super) fn type_digit(input: &HtmlInputElement, digit: u8) {
    replace_selection(input, &digit.to_string(), 0);
}

/// With nothing selected, replaces the `reach` characters before the caret.
fn replace_selection(input: &HtmlInputElement, text: &str, reach: u32) {
    if let (Ok(Some(start)), Ok(Some(end))) = (input.selection_start(), input.selection_end()) {
        let start = if start == end { start.saturating_sub(reach) } else { start };
        let caret = start + text.len() as u32;
        // Both fail only on an input that has no selection.
        let _ = input.set_range_text_with_start_and_end(text, start, end);
        let _ = input.set_selection_range(caret, caret);
    }
}
