//! The entry and the page's own keypad, laid out like a telephone's.

use yew::prelude::*;

use super::{Button, Desk, Icon, Key, Look, block, group, keep_focus_in_entry, unseen};
use crate::{rules::phone::Mark, text::Language};

const PHONE_KEYS: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9];

pub(crate) struct Keypad<'a> {
    pub(crate) language: Language,
    pub(crate) desk: &'a Desk,
    pub(crate) label: String,
    /// The keys above the last row, which is always Erase, 0 and Enter.
    pub(crate) digits: &'static [u8],
    /// What is known of a digit.
    pub(crate) mark_of: &'a dyn Fn(u8) -> Option<Mark>,
    /// Buttons that stand beside the keys.
    pub(crate) tools: Vec<Html>,
}

impl<'a> Keypad<'a> {
    /// Ten digits, of which nothing is known, for a guess.
    pub(crate) fn new(language: Language, desk: &'a Desk, tools: Vec<Html>) -> Self {
        let label = language.your_guess();
        Self { language, desk, label, digits: PHONE_KEYS, mark_of: &|_| None, tools }
    }

    pub(crate) fn view(self) -> Html {
        let Self { language, desk, .. } = self;
        let press = |key| desk.press(key);
        let digit_key = |digit| {
            let mark = (self.mark_of)(digit);
            html! {
                <button
                    type="button"
                    class="button key"
                    data-mark={mark.map(|mark| mark.numeral().to_string())}
                    onclick={Button::on_click(press(Key::Digit(digit)), false)}
                >
                    { digit }{ mark.map(|mark| unseen(format!(", {}", language.mark(mark)))) }
                </button>
            }
        };
        let last_row = [
            Button::new(language.erase(), press(Key::Erase)).only(Icon::Erase).view(),
            digit_key(0),
            Button::new(language.submit(), press(Key::Enter))
                .only(Icon::Check)
                .look(Look::Main)
                .view(),
        ];
        let digits = group(self.digits.iter().copied().map(digit_key));
        let keypad = html! {
            <div class="keypad" role="group" aria-label={language.keypad()} onmousedown={keep_focus_in_entry}>
                { block("keys", [digits, group(last_row)]) }{ block("tools", self.tools) }
            </div>
        };
        block(
            "pad",
            [desk.entry.entry(self.label, desk.refusal.is_some(), press(Key::Edited)), keypad],
        )
    }
}
