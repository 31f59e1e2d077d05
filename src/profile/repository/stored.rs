//! The repository, and the reads and writes that all stored types share.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use serde::Serialize;

use super::{
    cache::Cache,
    keys::{self, Stored},
};
use crate::{
    profile::data::{PlayerId, merged_if_changed},
    rules::Alphabet,
    store::{Storage, Store},
};

/// Everything that this browser has stored.
pub(crate) struct Repository {
    pub(super) store: Store,
    pub(super) alphabet: Rc<dyn Alphabet>,
    /// A random value that this browser keeps for good. Ids that are derived from it belong to no
    /// other browser.
    pub(super) seed: Cell<PlayerId>,
    /// It is empty until the history is first needed.
    pub(super) cache: RefCell<Option<Cache>>,
}

impl Repository {
    /// Nothing is read yet: call [`Self::load_and_migrate`] next.
    pub(crate) fn new(storage: Option<Box<dyn Storage>>, alphabet: Rc<dyn Alphabet>) -> Self {
        Self { store: Store::new(storage), alphabet, seed: Cell::new(0.into()), cache: None.into() }
    }

    /// Merges `value` with the stored version of it, if there is one, and saves the result.
    pub(crate) fn merge_and_save<T: Stored>(&self, value: T) {
        let key = value.key();
        if let Some(merged) = merged_if_changed(self.read(&key), value) {
            self.write_after_reading(&key, &merged.to_form());
        }
    }

    /// The value under `key`. One that belongs under another key counts as damaged.
    pub(super) fn read<T: Stored>(&self, key: &str) -> Option<T> {
        self.store.read_with(key, |json| T::read(json).filter(|value| value.key() == key))
    }

    /// The values under all the keys that begin with `start`, in no particular order.
    pub(super) fn read_all<T: Stored>(&self, start: &str) -> Vec<T> {
        self.store.keys(start).iter().filter_map(|key| self.read(key)).collect()
    }

    /// The keys of `family` that belong to any of `players`.
    pub(super) fn keys_of_players(&self, family: &str, players: &[PlayerId]) -> Vec<String> {
        let starts: Vec<_> = players.iter().map(|&id| keys::of_player(family, id)).collect();
        let mut found = self.store.keys(family);
        found.retain(|key| starts.iter().any(|start| key.starts_with(start)));
        found
    }

    /// Writes `form` under `key`, and marks the cache as out of date. The caller must have just
    /// read that key, or this could destroy a value that is damaged or comes from a newer release.
    ///
    /// The store notices such a value only when it reads it. Before the next write, it then moves a
    /// damaged value to a `damaged.` key. It leaves a newer one in place, and keeps what is written
    /// to that key in memory.
    pub(super) fn write_after_reading(&self, key: &str, form: &impl Serialize) {
        self.note_change(key);
        self.store.write_after_reading(key, form);
        // A join changes whose games are whose, and so concerns every page.
        if key == keys::JOINS {
            self.store.tell_watchers();
        }
    }

    /// Has the cached history take the new contents of `key` into account when it is next needed.
    pub(super) fn note_change(&self, key: &str) {
        if let Some(cache) = &mut *self.cache.borrow_mut() {
            cache.note_change(key);
        }
    }

    #[cfg(test)]
    pub(crate) fn store(&self) -> &Store {
        &self.store
    }
}
