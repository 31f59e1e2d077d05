//! A double click or a double tap is one press, whatever the first half brings under the finger.

use std::{cell::Cell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// What answers, buys or changes the screen. Keys, tiles and a puzzle's hint opt out, and take every press.
const ACTS_ONCE: &str = "a[href], summary, button:not([data-repeats])";
const DOUBLE_TAP_MS: f64 = 500.0;
/// How far apart two taps on one spot can land, in pixels.
const FINGER_WIDTH: u32 = 20;

#[hook]
pub(crate) fn use_single_press() {
    use_effect_with((), |()| {
        // Safari does not say what made a click.
        let is_touch = Rc::new(Cell::new(false));
        let touched = is_touch.clone();
        let mut last = None;
        let listeners = [
            capture("pointerdown", move |event| {
                touched.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "touch");
            }),
            capture("click", move |event| {
                let press = Press::of(event.unchecked_ref(), is_touch.get());
                if press.is_an_echo(last) {
                    event.prevent_default();
                    event.stop_propagation();
                } else {
                    last = Some(press);
                }
            }),
        ];
        move || drop(listeners)
    });
}

fn capture(name: &'static str, on_event: impl FnMut(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&document(), name, options, on_event)
}

#[derive(Clone, Copy)]
struct Press {
    acts_once: bool,
    /// 0 from the keyboard, 2 for the second half of a double click.
    clicks: i32,
    is_touch: bool,
    time: f64,
    x: i32,
    y: i32,
}

impl Press {
    fn of(click: &MouseEvent, is_touch: bool) -> Self {
        let button = click.target_dyn_into::<Element>().map(|target| target.closest(ACTS_ONCE));
        Self {
            acts_once: matches!(button, Some(Ok(Some(_)))),
            clicks: click.detail(),
            is_touch: is_touch && click.detail() > 0,
            time: click.time_stamp(),
            x: click.client_x(),
            y: click.client_y(),
        }
    }

    fn is_an_echo(self, last: Option<Self>) -> bool {
        let acted = last.filter(|last| last.acts_once);
        if self.is_touch {
            acted.is_some_and(|last| {
                let distance = self.x.abs_diff(last.x).max(self.y.abs_diff(last.y));
                last.is_touch && self.time - last.time < DOUBLE_TAP_MS && distance <= FINGER_WIDTH
            })
        } else {
            self.clicks > 1 && (self.acts_once || acted.is_some())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLICK: Press =
        Press { acts_once: true, clicks: 1, is_touch: false, time: 0.0, x: 50, y: 50 };
    const TAP: Press = Press { is_touch: true, ..CLICK };

    #[test]
    fn the_second_press_does_nothing_whatever_it_lands_on() {
        for acts_once in [true, false] {
            assert!(Press { acts_once, clicks: 2, ..CLICK }.is_an_echo(Some(CLICK)));
            assert!(Press { acts_once, time: 499.0, x: 60, ..TAP }.is_an_echo(Some(TAP)));
        }
    }

    #[test]
    fn keys_take_every_press() {
        for press in [CLICK, TAP] {
            let key = Press { acts_once: false, clicks: 2, ..press };
            assert!(!key.is_an_echo(Some(key)));
        }
    }

    #[test]
    fn single_clicks_and_taps_that_are_later_or_elsewhere_all_count() {
        assert!(!CLICK.is_an_echo(Some(CLICK)));
        assert!(!Press { time: 500.0, ..TAP }.is_an_echo(Some(TAP)));
        assert!(!Press { y: 90, ..TAP }.is_an_echo(Some(TAP)));
    }
}
