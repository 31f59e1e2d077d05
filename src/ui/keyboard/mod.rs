//! The physical keyboard: wherever the focus is, a digit goes to the game.

mod two_thumbs;

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, Element, Event, EventInit, HtmlInputElement, KeyboardEvent};
use yew::{Callback, TargetCast};

use super::focus;
use crate::games::{Edit, Input};

/// Safari sends the Enter that confirms a composition after its end, with only this code to tell.
const COMPOSITION_KEY_CODE: u32 = 229;
/// The key that prints Z, wherever the layout has it, or that stands for it in another alphabet.
const Z_KEY_CODE: u32 = 90;
/// The elements in which keys are not meant for the game.
const OTHER_FIELDS: &str = "dialog, select, textarea, [type=password], [type=text]:not(#entry)";
/// Where Enter has a meaning of its own.
const PRESSABLE: &str = "a, button, summary, input:not(#entry)";

/// Sends the keys to the game on screen. It listens from before the first drawing to the end of the
/// visit, so that no key is lost between one page and the next.
#[derive(Clone, Default)]
pub(crate) struct Keyboard(Rc<RefCell<Weak<Callback<Input>>>>);

impl PartialEq for Keyboard {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Keyboard {
    pub(super) fn listening() -> Self {
        let keyboard = Self::default();
        let send = |read: fn(&Event) -> Option<Input>| {
            let game = keyboard.0.clone();
            move |event: &Event| {
                let game = game.borrow().upgrade();
                if let Some(game) =
                    game.filter(|_| !event.default_prevented() && !is_in(event, OTHER_FIELDS))
                    && let Some(input) = read(event)
                {
                    event.prevent_default();
                    focus::to_entry();
                    game.emit(input);
                }
            }
        };
        listen("keydown", on_any_key);
        listen("keydown", send(key));
        listen("paste", send(pasted));
        two_thumbs::listen();
        keyboard
    }

    /// Sends the keys, and what is pasted, to `game` for as long as it is kept.
    pub(super) fn hand_to(&self, game: &Rc<Callback<Input>>) {
        self.0.replace(Rc::downgrade(game));
    }
}

/// Emits `undo` at each Ctrl+Z or Cmd+Z that is meant for the game, until it is dropped.
pub(super) fn on_undo(undo: Callback<()>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(key) = event.dyn_ref::<KeyboardEvent>()
            && key.key_code() == Z_KEY_CODE
            && (key.ctrl_key() || key.meta_key())
            && !(key.shift_key() || key.alt_key() || is_in(event, OTHER_FIELDS))
        {
            event.prevent_default();
            undo.emit(());
        }
    })
}

/// Makes the number row give digits in any numeric field, and a held Enter act once.
fn on_any_key(event: &Event) {
    let Some(pressed) = plain_key(event) else { return };
    if pressed.repeat() && pressed.key() == "Enter" && !is_in(event, "textarea") {
        // It would go on to press whatever the next screen offers.
        event.prevent_default();
    } else if let Some(digit) = digit_of(pressed)
        && is_in(event, "[inputmode=numeric]")
        && !is_a_sign(pressed)
        && type_in(&event.target_unchecked_into(), digit).is_ok()
    {
        event.prevent_default();
    }
}

fn listen(name: &'static str, on_event: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), name, options, on_event).forget();
}

fn is_in(event: &Event, selector: &str) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// The key, unless it is the browser's or an input method's.
fn plain_key(event: &Event) -> Option<&KeyboardEvent> {
    // Autofill sends plain events under the name of a key's.
    event.dyn_ref::<KeyboardEvent>().filter(|key| {
        let is_composing = key.is_composing() || key.key_code() == COMPOSITION_KEY_CODE;
        !(key.ctrl_key() || key.alt_key() || key.meta_key() || is_composing)
    })
}

fn key(event: &Event) -> Option<Input> {
    let pressed = plain_key(event)?;
    let name = pressed.key();
    let digit = digit_of(pressed);
    if pressed.repeat() && digit.is_some() {
        // A held key would go on to answer whatever the next screen asks.
        event.prevent_default();
        return None;
    }
    match name.as_str() {
        "Enter" => (!is_in(event, PRESSABLE)).then_some(Input::Enter),
        "Backspace" => Some(Input::Edit(Edit::Erase)),
        "Delete" if !pressed.shift_key() => Some(Input::Edit(Edit::Delete)),
        "ArrowLeft" | "ArrowRight" | "Home" | "End"
            if pressed.shift_key() || !is_in(event, "#entry, body:not(:focus-within)") =>
        {
            None
        }
        "ArrowLeft" => Some(Input::Edit(Edit::Left)),
        "ArrowRight" => Some(Input::Edit(Edit::Right)),
        "Home" => Some(Input::Edit(Edit::GoTo(0))),
        "End" => Some(Input::Edit(Edit::GoTo(usize::MAX))),
        "-" if digit.is_some() => digit.map(Edit::Dash).map(Input::Edit),
        " " if !is_in(event, "#entry") => None,
        // Letters are typed too, so that a refusal can name them.
        _ => digit.or(name.parse().ok()).map(Edit::Type).map(Input::Edit),
    }
}

fn pasted(event: &Event) -> Option<Input> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()?;
    Some(Input::Edit(Edit::Paste(text.trim().replace(['\r', '\n'], " "))))
}

fn digit_of(pressed: &KeyboardEvent) -> Option<char> {
    digit(&pressed.key(), &pressed.code(), pressed.shift_key())
}

/// The digit that a key prints or, without Shift, the digit of its place on the number row. So the
/// key that prints `é` on AZERTY gives 2.
fn digit(key: &str, code: &str, shifted: bool) -> Option<char> {
    let place = code.strip_prefix("Digit").or(code.strip_prefix("Numpad")).filter(|_| !shifted);
    [Some(key), place].into_iter().find_map(|text| text?.parse().ok().filter(char::is_ascii_digit))
}

/// AZERTY's 6 key prints `-`. At the start of a number that may be negative, it means the sign.
fn is_a_sign(pressed: &KeyboardEvent) -> bool {
    let field: HtmlInputElement = pressed.target_unchecked_into();
    pressed.key() == "-"
        && is_in(pressed, "[data-signed]")
        && field.selection_start() == Ok(Some(0))
}

fn type_in(field: &HtmlInputElement, digit: char) -> Result<bool, JsValue> {
    let start = field.selection_start()?.unwrap_or_default();
    field.set_range_text(&digit.to_string())?;
    field.set_selection_range(start + 1, start + 1)?;
    // A script's edit sends no event of its own.
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    field.dispatch_event(&Event::new_with_event_init_dict("input", &bubbling)?)
}

#[cfg(test)]
mod tests {
    use super::digit;

    #[test]
    fn the_number_row_gives_digits_on_azerty_with_or_without_shift() {
        assert_eq!(digit("-", "Digit6", false), Some('6'));
        assert_eq!(digit("6", "Digit6", true), Some('6'));
    }

    #[test]
    fn other_keys_keep_their_meaning() {
        assert_eq!(digit("!", "Digit1", true), None);
        assert_eq!(digit("-", "NumpadSubtract", false), None);
        assert_eq!(digit("F1", "F1", false), None);
    }
}
