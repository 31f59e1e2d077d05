//! The address, of which the site owns only the fragment.

use gloo_events::EventListener;

use super::window;

/// The fragment, with its `#`.
pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub(crate) fn go_to(fragment: &str) {
    // Only a sandboxed frame can refuse, and the page then stays as it is.
    let _ = window().location().set_hash(fragment);
}

/// The full address of `fragment`, free of any tracking query that this visit came with.
pub(crate) fn address_of(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split(['?', '#']).next().unwrap_or_default(), fragment].concat()
}

pub(crate) fn watch(on_change: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| on_change())
}
