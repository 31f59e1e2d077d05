//! Typing with two thumbs on a touch screen.
//!
//! When a second finger comes down before the first is up, browsers send no `click` for either.
//! This module clicks those keys itself, in the order in which the fingers came down. A tap with
//! one finger is left to the browser.

use std::{cell::RefCell, mem, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent};
use yew::TargetCast;

/// The buttons that are pressed in quick succession: keys, tiles and the cells of the notes.
const KEYS: &str = ".keypad button, .draft button, .notes button";

/// Listens until the end of the visit.
pub(super) fn listen() {
    let fingers = Rc::new(RefCell::new(Fingers::<HtmlElement>::default()));
    for name in ["pointerdown", "pointerup", "pointercancel", "click"] {
        let fingers = fingers.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&document(), name, options, move |event| {
            // A click made here comes back to this handler, so `fingers` must be released first.
            let keys = on_event(&mut fingers.borrow_mut(), event);
            for key in keys {
                key.click();
            }
        });
        listener.forget();
    }
}

/// Returns the keys that `event` presses, and for which the browser will send no click.
fn on_event(fingers: &mut Fingers<HtmlElement>, event: &Event) -> Vec<HtmlElement> {
    if event.type_() == "click" {
        // Should a browser click for one of the thumbs after all, its key must not count twice.
        let is_from_a_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
        if fingers.have_overlapped && is_from_a_pointer && key_under(event).is_some() {
            event.stop_propagation();
        }
        return Vec::new();
    }
    let pointer: &PointerEvent = event.unchecked_ref();
    match event.type_().as_str() {
        "pointerdown" => {
            fingers.put_down(pointer.pointer_id(), pointer.is_primary(), key_under(event))
        }
        "pointerup" => return fingers.lift(pointer.pointer_id()),
        _ => fingers.cancel(pointer.pointer_id()),
    }
    Vec::new()
}

fn key_under(event: &Event) -> Option<HtmlElement> {
    event.target_dyn_into::<Element>()?.closest(KEYS).ok()??.dyn_into().ok()
}

/// The fingers that have come down since the screen was last untouched.
struct Fingers<Key> {
    /// The keys that are not pressed yet, each with its finger's id. The earliest comes first.
    waiting: Vec<(i32, Key)>,
    have_overlapped: bool,
}

impl<Key> Default for Fingers<Key> {
    fn default() -> Self {
        Self { waiting: Vec::new(), have_overlapped: false }
    }
}

impl<Key> Fingers<Key> {
    /// A finger `is_alone` if no other was on the screen. A mouse always is.
    fn put_down(&mut self, finger: i32, is_alone: bool, key: Option<Key>) {
        if is_alone {
            self.waiting.clear();
        }
        self.have_overlapped = !is_alone;
        if let Some(key) = key {
            self.waiting.push((finger, key));
        }
    }

    /// Returns the finger's key, after those of the fingers that came down before it.
    fn lift(&mut self, finger: i32) -> Vec<Key> {
        let Some(index) = self.waiting.iter().position(|&(other, _)| other == finger) else {
            return Vec::new();
        };
        let later = self.waiting.split_off(index + 1);
        let pressed = mem::replace(&mut self.waiting, later);
        if !self.have_overlapped {
            return Vec::new();
        }
        pressed.into_iter().map(|(_, key)| key).collect()
    }

    /// The finger turned out to be scrolling or zooming.
    fn cancel(&mut self, finger: i32) {
        self.waiting.retain(|&(other, _)| other != finger);
    }
}

#[cfg(test)]
mod tests {
    use super::Fingers;

    fn two_down() -> Fingers<char> {
        let mut fingers = Fingers::default();
        fingers.put_down(1, true, Some('5'));
        fingers.put_down(2, false, Some('7'));
        fingers
    }

    #[test]
    fn keys_are_pressed_in_the_order_of_the_fingers_coming_down() {
        let mut fingers = two_down();
        assert_eq!([fingers.lift(1), fingers.lift(2)], [vec!['5'], vec!['7']]);
        let mut fingers = two_down();
        assert_eq!([fingers.lift(2), fingers.lift(1)], [vec!['5', '7'], vec![]]);
    }

    #[test]
    fn a_pinch_presses_nothing_and_a_single_tap_is_left_to_the_browser() {
        let mut fingers = two_down();
        fingers.cancel(1);
        fingers.cancel(2);
        assert_eq!(fingers.lift(2), []);
        fingers.put_down(3, true, Some('1'));
        assert_eq!(fingers.lift(3), []);
    }
}
