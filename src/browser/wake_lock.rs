//! Keeping the screen on, where the browser can.
//!
//! `web_sys` has the Wake Lock interface only behind an unstable flag, so it is called by name.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use gloo_utils::{document, window};
use js_sys::{Function, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::features::optional;

/// The screen stays on for as long as the listeners are kept.
pub(crate) fn keep_screen_on() -> [EventListener; 2] {
    let held = Rc::new(RefCell::new(None));
    request_unless_held(&held);
    // A browser releases the lock whenever the page is hidden. Safari grants one only just after
    // a press, so it may have refused the first request.
    ["visibilitychange", "click"].map(|event| {
        let held = held.clone();
        EventListener::new(&document(), event, move |_| request_unless_held(&held))
    })
}

/// A lock that was granted. Dropping it lets the screen go off again.
struct Lock(JsValue);

impl Lock {
    fn is_released(&self) -> bool {
        optional(&self.0, "released").is_some_and(|released| released.is_truthy())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        call(&self.0, "release");
    }
}

fn request_unless_held(held: &Rc<RefCell<Option<Lock>>>) {
    if held.borrow().as_ref().is_some_and(|lock| !lock.is_released()) {
        return;
    }
    let Some(locks) = optional(&window().navigator(), "wakeLock") else { return };
    let Some(request) = call(&locks, "request") else { return };
    let held = held.clone();
    spawn_local(async move {
        // A browser that is saving its battery grants none.
        if let Ok(granted) = request.await {
            held.replace(Some(Lock(granted)));
        }
    });
}

fn call(object: &JsValue, method: &str) -> Option<JsFuture> {
    let method: Function = optional(object, method)?.unchecked_into();
    Some(method.call1(object, &"screen".into()).ok()?.unchecked_into::<Promise>().into())
}
