//! Where the focus goes after a change.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, MouseEvent};

use crate::browser::page;

/// To the element that the page marks with `data-focus`.
pub(super) fn to_page() {
    to("main [data-focus]");
}

pub(super) fn to_entry() {
    to("#entry");
}

/// For `onmousedown`: a tapped key must not take the focus, or Enter would press it again.
pub(super) fn keep_in_entry(event: MouseEvent) {
    event.prevent_default();
    to_entry();
}

/// To the first element that matches `selector`, if any does. The page does not scroll.
pub(super) fn to(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Ok(Some(element)) = document().query_selector(selector)
        && page::may_take_focus()
    {
        // An element that cannot take the focus leaves it where it is.
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
