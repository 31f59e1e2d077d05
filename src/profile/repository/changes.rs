//! Following what changes in storage, in this tab and in others.

use super::{Repository, keys};
use crate::store::{Fault, QUOTA, Reads, Store, StoreEvent, Watcher, own_key};

/// Whether `stored_key`, which has the site's prefix, is the key that says who is playing.
pub(crate) fn is_current_player_key(stored_key: &str) -> bool {
    own_key(stored_key) == Some(keys::CHOSEN_PLAYER)
}

impl Repository {
    /// Whether another tab has erased everything, given the keys that it changed. If so, call
    /// [`Self::load_and_migrate`] after [`Self::catch_up_with`].
    pub(crate) fn was_erased(stored_keys: &[String]) -> bool {
        stored_keys.iter().any(|key| own_key(key) == Some(keys::SEED))
    }

    /// Updates the cache and tells the pages, after another tab has written or removed
    /// `stored_keys`.
    pub(crate) fn catch_up_with(&self, stored_keys: &[String]) {
        let mut has_changed = false;
        for key in stored_keys.iter().filter_map(|key| own_key(key)) {
            self.store.drop_pending_write(key);
            self.note_change(key);
            // Each tab shows its own typed row, and does not follow another's.
            has_changed |= !key.starts_with(keys::TYPED_ROWS) && !Store::is_filler(key);
        }
        if has_changed {
            self.store.tell_watchers();
        }
    }

    /// Whether a game may have gone on record with `event`.
    pub(crate) fn may_bring_a_record(&self, event: StoreEvent) -> bool {
        match event {
            StoreEvent::Written(key) => key.starts_with(keys::RECORDS),
            StoreEvent::Anything => !self.store.keys(keys::RECORDS).is_empty(),
            StoreEvent::Faults => false,
        }
    }

    /// Whether less than a fifth of the browser's storage is left.
    pub(crate) fn is_nearly_full(&self) -> bool {
        // Records are what fills the storage, so a page asks again when they change.
        self.store.note_read(keys::RECORDS);
        !self.store.has_room_for(QUOTA / 5)
    }

    pub(crate) fn watch(&self, on_event: impl Fn(StoreEvent) + 'static) -> Watcher {
        self.store.watch(on_event)
    }

    pub(crate) fn noting_reads<T>(&self, read: impl FnOnce() -> T) -> (T, Reads) {
        self.store.noting_reads(read)
    }

    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.store.faults()
    }

    pub(crate) fn dismiss_faults(&self) {
        self.store.dismiss_faults();
    }

    pub(crate) fn protect_unreadable(&self) {
        self.store.protect_unreadable();
    }
}
