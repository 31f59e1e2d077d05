//! What one tab remembers, through reloads too, and no other tab knows.

use std::cell::RefCell;

use gloo_utils::window;
use web_sys::Storage;

use super::storage::keys;

const PREFIX: &str = "devinettes.";

thread_local! {
    /// For a browser that blocks storage.
    static NOTED: RefCell<Vec<String>> = RefCell::default();
}

/// Whether `fact` was noted. It needs no browser, so a page may ask as it is drawn.
pub(crate) fn knows(fact: &str) -> bool {
    let key = [PREFIX, fact].concat();
    NOTED.with_borrow(|noted| noted.contains(&key))
        || session().is_some_and(|session| matches!(session.get_item(&key), Ok(Some(_))))
}

pub(crate) fn note(fact: &str) {
    let key = [PREFIX, fact].concat();
    // What a full storage refuses lasts until the next reload.
    let _ = session().map(|session| session.set_item(&key, ""));
    NOTED.with_borrow_mut(|noted| noted.push(key));
}

pub(crate) fn forget(fact: &str) {
    let key = [PREFIX, fact].concat();
    let _ = session().map(|session| session.remove_item(&key));
    NOTED.with_borrow_mut(|noted| noted.retain(|other| *other != key));
}

pub(crate) fn forget_all() {
    NOTED.take();
    let Some(session) = session() else { return };
    for key in keys(&session).iter().filter(|key| key.starts_with(PREFIX)) {
        let _ = session.remove_item(key);
    }
}

fn session() -> Option<Storage> {
    cfg!(target_arch = "wasm32").then(|| window().session_storage().ok().flatten())?
}
