//! Asking the browser not to clear what is stored.

use std::{cell::Cell, rc::Rc};

use yew::{platform::spawn_local, prelude::*};

use super::use_profile;
use crate::{browser::storage, profile::RECORD_KEYS, store::News};

/// Asks once a visit, when a game goes on record: some browsers put the question to the player.
#[hook]
pub(crate) fn use_persistence() {
    let profile = use_profile();
    use_effect_with((), move |()| {
        let (has_asked, weak) = (Cell::new(false), Rc::downgrade(&profile));
        let watcher = profile.store.watch(move |news: News| {
            let has_records =
                || weak.upgrade().is_some_and(|p| !p.store.keys(RECORD_KEYS).is_empty());
            let is_a_record = matches!(news, News::Written(_));
            if !has_asked.get() && news.concerns(RECORD_KEYS) && (is_a_record || has_records()) {
                has_asked.set(true);
                spawn_local(storage::persist());
            }
        });
        move || drop(watcher)
    });
}
