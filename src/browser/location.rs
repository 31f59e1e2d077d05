//! The address, of which the site owns only the fragment.

use gloo_events::EventListener;
use gloo_utils::{history, window};
use web_sys::Event;

/// The fragment, with its `#`.
pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub(crate) fn go_to(fragment: &str) {
    // Only a sandboxed frame can refuse, and the page then stays as it is.
    let _ = window().location().set_hash(fragment);
}

/// The site's address, free of any fragment or tracking query that this visit came with.
///
/// A page that was opened from a disk has none that would work for anyone else.
pub(crate) fn site_address() -> Option<String> {
    let address = window().location().href().ok().filter(|address| address.starts_with("http"))?;
    address.split(['?', '#']).next().map(str::to_owned)
}

pub(crate) fn watch(on_change: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| on_change())
}

/// Changes the address of the page that is shown, with no event and no step for Back.
pub(crate) fn rewrite(fragment: &str) {
    // Only a sandboxed frame can refuse, and the address then stays as it is.
    let _ = (history().state())
        .and_then(|state| history().replace_state_with_url(&state, "", Some(fragment)));
}

/// Tells whoever [`watch`]es to open the same address again.
pub(crate) fn reopen() {
    // Only an invalid name is ever refused.
    let _ = Event::new("hashchange").and_then(|event| window().dispatch_event(&event));
}

/// Like [`go_to`], but Back does not return to the page that is left.
pub(crate) fn replace(fragment: &str) {
    let _ = window().location().replace(fragment);
}

pub(crate) fn reload() {
    // Only a page of another origin may be refused this.
    let _ = window().location().reload();
}
