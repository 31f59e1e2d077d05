//! Where the focus goes after a change.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, MouseEvent};
use yew::Callback;

use crate::browser::page;

/// Moves the focus to the element that the page marks with `data-focus`.
pub(super) fn to_page() {
    to("main [data-focus]");
}

pub(super) fn to_entry() {
    to("#entry");
}

/// Wraps `onpress` so that the focus also returns to the entry. It is for a button that fills the
/// entry, or that disappears once it is pressed.
pub(super) fn then_to_entry<Press: 'static>(onpress: Callback<()>) -> Callback<Press> {
    onpress.reform(|_| to_entry())
}

pub(super) fn is_on(selector: &str) -> bool {
    document().active_element().is_some_and(|element| element.matches(selector) == Ok(true))
}

/// For `onmousedown`: a tapped key must not take the focus, or Enter would press it again.
pub(super) fn keep_in_entry(event: MouseEvent) {
    // The first touch of a framed page is left to the browser, which gives the frame the focus.
    if page::may_take_focus() {
        event.prevent_default();
        to_entry();
    }
}

/// Moves the focus to the first element that matches `selector`, without scrolling.
pub(super) fn to(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = find(selector) {
        // If the element cannot take the focus, the focus stays where it is.
        let _ = element.focus_with_options(&options);
    }
}

/// Moves the focus to the first element that matches `selector`, and scrolls it into view.
pub(super) fn into_view(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    // At first, the page that was drawn ahead has the same elements.
    let element = page::host()?.query_selector(selector).ok()??;
    page::may_take_focus().then(|| element.unchecked_into())
}
