//! Yew: a page per game, and the parts that pages share. A component draws and dispatches.

mod app;
mod campaign;
mod header;
mod home;
mod mystery;
mod parts;
mod phone;
mod route;
mod scores;
mod session;

use crate::browser;

/// Starts the app in the page's `#app` element.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|_| browser::page::show_failure()));
    match browser::page::host() {
        Some(host) => _ = yew::Renderer::<app::App>::with_root(host).render(),
        None => browser::page::show_failure(),
    }
}
