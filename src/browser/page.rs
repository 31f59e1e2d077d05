//! The parts of the document that lie outside the app: see `index.html`.

use gloo_utils::{document, window};
use js_sys::{Function, Object, Reflect};
use web_sys::{Element, Event};

use super::features::{matches_media, optional};
use crate::{profile::preferences::Theme, text::Language};

/// The element that the app replaces the static frame in.
pub(crate) fn host() -> Option<Element> {
    document().get_element_by_id("app")
}

/// Tells `web/early-page.js` to hand over what was done on the page drawn ahead.
pub(crate) fn announce_start() {
    // Only an invalid name is ever refused.
    let _ = Event::new("devinettes:started").and_then(|event| window().dispatch_event(&event));
}

/// Shows the plain message that stands in for an app that cannot go on.
pub(crate) fn show_failure() {
    if let Some(failure) = document().get_element_by_id("failure") {
        let _ = failure.remove_attribute("hidden");
    }
}

pub(crate) fn system_theme() -> Theme {
    if matches_media("(prefers-color-scheme: dark)") { Theme::Dark } else { Theme::Light }
}

/// With no `theme`, the style sheet follows the system.
pub(crate) fn describe(title: &str, language: Language, theme: Option<Theme>) {
    let theme = match theme {
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
        None => "system",
    };
    document().set_title(title);
    if let Some(root) = document().document_element() {
        // Only an invalid name is ever refused.
        let _ = root.set_attribute("lang", language.tag());
        let _ = root.set_attribute("data-theme", theme);
    }
}

pub(crate) fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub(crate) fn print() {
    // A sandboxed frame may not print, and the browser's own menu still does.
    let _ = window().print();
}

/// Scrolls no further than it takes to show `element`, or as much of it as fits.
pub(crate) fn reveal(element: &Element) {
    let options = Object::new();
    let _ = Reflect::set(&options, &"block".into(), &"nearest".into());
    if let Some(scroll) = optional(element, "scrollIntoView") {
        let _ = Function::from(scroll).call1(element, &options);
    }
}

/// Framed in another page, the site leaves the focus alone until it is touched.
pub(crate) fn may_take_focus() -> bool {
    let is_framed = window().top().ok().flatten().is_some_and(|top| top != window());
    !is_framed || document().has_focus().unwrap_or(false)
}

/// Reveals the first element that matches `selector`.
pub(crate) fn reveal_first(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        reveal(&element);
    }
}
