//! Keeping the screen on, where the browser can.

use std::cell::Cell;

use gloo_events::EventListener;
use gloo_utils::{document, window};
use js_sys::{Function, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::features::optional;

/// The screen stays on for as long as the listener is kept.
pub(crate) fn keep_screen_on() -> EventListener {
    let lock = Cell::new(Lock::request());
    // The browser lets go of a lock whenever the page is hidden.
    EventListener::new(&document(), "visibilitychange", move |_| lock.set(Lock::request()))
}

/// A request for a lock. `web_sys` has the interface only behind an unstable flag.
struct Lock(Option<JsFuture>);

impl Lock {
    fn request() -> Self {
        Self(optional(&window().navigator(), "wakeLock").and_then(|locks| call(&locks, "request")))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let Some(request) = self.0.take() else { return };
        spawn_local(async move {
            // A browser that is saving its battery grants none.
            if let Ok(granted) = request.await {
                call(&granted, "release");
            }
        });
    }
}

fn call(object: &JsValue, method: &str) -> Option<JsFuture> {
    let method: Function = optional(object, method)?.unchecked_into();
    Some(method.call1(object, &"screen".into()).ok()?.unchecked_into::<Promise>().into())
}
