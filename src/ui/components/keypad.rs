//! The page's own keypad, laid out like a telephone's.

use yew::prelude::*;

use super::{Button, Icon, Look};
use crate::{
    games::{Edit, Input},
    ui::{focus, hooks::use_language},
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
    pub(crate) oninput: Callback<Input>,
    /// The keys above the last row, which is always Erase, 0 and Enter.
    #[prop_or("123456789")]
    pub(crate) digits: &'static str,
    #[prop_or_default]
    pub(crate) known: Vec<KnownKey>,
    /// On a phone, lays the keys out in two rows, to leave room for the notes.
    #[prop_or_default]
    pub(crate) is_compact: bool,
    /// Buttons that stand beside the keys.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Keypad(Props { oninput, digits, known, is_compact, children }: &Props) -> Html {
    html! {
        <div class="keypad" data-compact={is_compact.then_some("")} onmousedown={focus::keep_in_entry}>
            <Keys {oninput} digits={*digits} known={known.clone()} />
            <div class="tools">{ children.clone() }</div>
        </div>
    }
}

/// The keys are a component of their own, so that typing does not draw them again.
#[component]
fn Keys(Props { oninput, digits, known, .. }: &Props) -> Html {
    let language = use_language();
    let press = |input: Input| oninput.reform(move |()| input.clone());
    let key = |digit: char| {
        let known = known.iter().find(|key| key.digit == digit);
        html! {
            <button
                type="button"
                class="button key"
                data-repeats=""
                data-mark={known.map(|key| key.mark.to_string())}
                aria-label={known.map(|key| format!("{digit}, {}", key.meaning))}
                onclick={press(Input::Edit(Edit::Press(digit))).reform(drop)}
            >
                { digit }
            </button>
        }
    };

    html! {
        <div class="keys" role="group" aria-label={language.keypad()} data-digits={*digits}>
            { for digits.chars().map(key) }
            <Button label={language.erase()} icon_only={Icon::Erase} repeats=true onpress={press(Input::Edit(Edit::Erase))} />
            { key('0') }
            <Button label={language.submit()} icon_only={Icon::Check} look={Look::Main} onpress={press(Input::Enter)} />
        </div>
    }
}
