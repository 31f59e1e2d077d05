//! The physical keyboard: wherever the focus is, a digit goes to the game.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventInit};
use yew::prelude::*;

use super::{field, focus::focus_entry};
use crate::browser::document;

/// A key of the keyboard or of the page's keypad.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Digit(u8),
    Erase,
    Sign,
    Enter,
    /// The browser changed the entry: a paste, or a key that the game leaves to it.
    Edited,
}

/// Safari sends the Enter that confirms a composition after its end, with only this code to tell.
const COMPOSITION_KEY_CODE: u32 = 229;

/// Reports keys for as long as the listener is kept.
pub(crate) fn listen(on_key: Callback<Key>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        // Autofill sends plain events under this name.
        if let Some(key) = event.dyn_ref().and_then(read) {
            event.prevent_default();
            on_key.emit(key);
        }
    })
}

/// The key that the game must handle, if the event is not for the browser or another field.
fn read(event: &KeyboardEvent) -> Option<Key> {
    let is_composing = event.is_composing() || event.key_code() == COMPOSITION_KEY_CODE;
    if event.ctrl_key() || event.alt_key() || event.meta_key() || is_composing {
        return None;
    }
    let target: Element = event.target()?.unchecked_into();
    let is_in = |selector| matches!(target.closest(selector), Ok(Some(_)));
    let key = event.key();
    let digit = digit(&key, &event.code(), event.shift_key());

    if event.repeat() && (key == "Enter" || digit.is_some()) {
        // A held key would go on to answer, or press, whatever the next screen offers.
        event.prevent_default();
    } else if let Some(digit) = digit
        && is_in("[inputmode=numeric]")
    {
        event.prevent_default();
        field::type_digit(target.unchecked_ref(), digit);
        // A script's edit sends no event of its own.
        let bubbling = EventInit::new();
        bubbling.set_bubbles(true);
        target.dispatch_event(&Event::new_with_event_init_dict("input", &bubbling).ok()?).ok()?;
    } else if is_in("dialog, textarea, [type=text]:not(#entry)") {
        // A name that is confirmed beside a game hands the keys back to it.
        if key == "Enter" && !is_in("dialog, form, textarea") {
            focus_entry();
        }
    } else if key == "Enter" {
        return (!is_in("a, button, input:not(#entry)")).then_some(Key::Enter);
    } else if key == "Backspace" || (key != " " && key.chars().count() == 1) || digit.is_some() {
        // The browser itself then types whatever is not a digit, so that it can be named if refused.
        focus_entry();
        return digit.map(Key::Digit);
    }
    None
}

/// The digit of a key: what it prints or, unshifted, its place, whatever the layout prints there.
fn digit(key: &str, code: &str, shifted: bool) -> Option<u8> {
    let place = code.strip_prefix("Digit").or(code.strip_prefix("Numpad")).filter(|_| !shifted);
    [Some(key), place].into_iter().find_map(|text| match text?.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::digit;

    #[test]
    fn the_number_row_gives_digits_on_azerty_with_or_without_shift() {
        assert_eq!(digit("-", "Digit6", false), Some(6));
        assert_eq!(digit("6", "Digit6", true), Some(6));
    }

    #[test]
    fn other_keys_keep_their_meaning() {
        assert_eq!(digit("!", "Digit1", true), None);
        assert_eq!(digit("-", "NumpadSubtract", false), None);
        assert_eq!(digit("F1", "F1", false), None);
    }
}
