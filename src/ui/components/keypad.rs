//! The entry and the page's own keypad, laid out like a telephone's.

use yew::prelude::*;

use super::{Button, Icon, Look};
use crate::{
    games::{Edit, Input},
    ui::{
        focus,
        hooks::{EntryHandle, use_language},
    },
};

/// What a key shows of its digit: a mark's numeral, and the same in words.
#[derive(Clone, PartialEq)]
pub(crate) struct KnownKey {
    pub(crate) digit: char,
    pub(crate) mark: u8,
    pub(crate) meaning: String,
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) entry: EntryHandle,
    pub(crate) label: AttrValue,
    /// The keys above the last row, which is always Erase, 0 and Enter.
    #[prop_or("123456789")]
    pub(crate) digits: &'static str,
    #[prop_or_default]
    pub(crate) known: Vec<KnownKey>,
    /// Buttons that stand beside the keys.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Keypad(Props { entry, label, digits, known, children }: &Props) -> Html {
    let language = use_language();
    let press = |input: Input| entry.send.reform(move |()| input.clone());
    let key = |digit: char| {
        let known = known.iter().find(|key| key.digit == digit);
        html! {
            <button
                type="button"
                class="button key"
                data-repeats=""
                data-mark={known.map(|key| key.mark.to_string())}
                onclick={press(Input::Edit(Edit::Type(digit))).reform(drop)}
            >
                { digit }
                if let Some(key) = known {
                    <span class="unseen">{ format!(", {}", key.meaning) }</span>
                }
            </button>
        }
    };

    html! {
        <div class="pad">
            // The keypad stands in for the system's, which would cover the board.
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
            <div class="keypad" role="group" aria-label={language.keypad()} onmousedown={focus::keep_in_entry}>
                <div class="keys">
                    { for digits.chars().map(key) }
                    <Button label={language.erase()} only={Icon::Erase} repeats=true onpress={press(Input::Edit(Edit::Erase))} />
                    { key('0') }
                    <Button label={language.submit()} only={Icon::Check} look={Look::Main} onpress={press(Input::Enter)} />
                </div>
                <div class="tools">{ children.clone() }</div>
            </div>
        </div>
    }
}
