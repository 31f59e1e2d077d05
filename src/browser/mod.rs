//! Storage, randomness, the clock, the address, sharing and files: thin, and the only way to them.

pub(crate) mod clock;
pub(crate) mod files;
pub(crate) mod locale;
pub(crate) mod location;
pub(crate) mod page;
pub(crate) mod share;
pub(crate) mod storage;

mod chance;

pub(crate) use chance::Crypto;

use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::{Document, Window};

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

/// A property that some browsers lack. `web_sys` would throw on using it.
fn optional(object: &JsValue, property: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &property.into()).ok().filter(JsValue::is_truthy)
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}
