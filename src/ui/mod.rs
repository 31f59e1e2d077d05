//! Yew: hooks that join it to the pure layers, small components, and the pages made of them.

mod app;
mod challenge_tab;
mod components;
#[cfg(not(target_arch = "wasm32"))]
mod first_pages;
mod focus;
mod header;
mod hooks;
mod keyboard;
mod notices;
mod pages;
mod players;
mod route;
#[cfg(test)]
mod testing;

use std::rc::Rc;

#[cfg(not(target_arch = "wasm32"))]
pub use self::first_pages::{FirstPage, first_pages};
use crate::{
    browser::{Crypto, LocalClock, locale, location, page, storage, tab},
    profile::{Profile, players::renew_unused_player},
};

const HAS_OPENED: &str = "opened";

/// Starts the app in the page's `#app` element.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|_| page::show_failure()));
    let Some(host) = page::host() else { return page::show_failure() };
    let alphabet = Rc::new(locale::Unicode::default());
    let profile = Profile::new(storage::open(), Box::new(Crypto), Box::new(LocalClock), alphabet);
    // A reload must find the same game as before, so this is done only once in each tab.
    if !tab::knows(HAS_OPENED) {
        renew_unused_player(&profile);
        tab::note(HAS_OPENED);
    }
    let props = app::Props {
        profile: Rc::new(profile),
        keyboard: keyboard::Keyboard::listening(),
        address: location::site_address().map(Into::into),
        fragment: location::fragment().into(),
        language: locale::preferred_language(),
        theme: page::system_theme(),
    };
    yew::Renderer::<app::App>::with_root_and_props(host, props).render();
}
