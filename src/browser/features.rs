//! Asking what this browser has.

use gloo_utils::window;
use wasm_bindgen::JsValue;

/// Reads a property that some browsers lack. Using it through `web_sys` would throw in those.
pub(super) fn optional(object: &JsValue, property: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &property.into()).ok().filter(JsValue::is_truthy)
}

pub(super) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}
