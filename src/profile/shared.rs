//! What all pages share: the store, the history read from it, chance and the time.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use super::{Clock, History, Id, RECORD_KEYS, Record};
use crate::{
    games::World,
    rules::{Chance, Name},
    store::{Storage, Store, own_key},
};

/// The players of one browser, and all that they have done.
pub(crate) struct Profile {
    pub(crate) store: Store,
    pub(crate) clock: Box<dyn Clock>,
    chance: RefCell<Box<dyn Chance>>,
    /// Read when first needed, so that a move costs the same however long the history is.
    history: RefCell<Option<History>>,
}

/// A visit has one profile: it equals only itself.
impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Profile {
    pub(crate) fn new(
        storage: Option<Box<dyn Storage>>,
        chance: Box<dyn Chance>,
        clock: Box<dyn Clock>,
    ) -> Self {
        let (chance, history) = (RefCell::new(chance), RefCell::default());
        Self { store: Store::new(storage), clock, chance, history }
    }

    /// Every record. Let go of it before writing one.
    pub(crate) fn history(&self) -> Ref<'_, History> {
        if self.history.borrow().is_none() {
            let keys = self.store.keys(RECORD_KEYS);
            let records = keys.iter().filter_map(|key| self.read_record(key)).map(Rc::new);
            self.history.replace(Some(records.collect()));
        }
        Ref::map(self.history.borrow(), |read| read.as_ref().unwrap_or_else(|| unreachable!()))
    }

    /// Another tab wrote these keys; with none, anything may have changed.
    pub(crate) fn changed_elsewhere(&self, stored_keys: Option<&[String]>) {
        if let Some(stored_keys) = stored_keys {
            let keys: Vec<_> = stored_keys.iter().filter_map(|key| own_key(key)).collect();
            if keys.is_empty() {
                return;
            }
            keys.iter().for_each(|key| self.store.forget_unsaved(key));
            self.reread_records(&keys);
        } else {
            self.forget_history();
        }
        self.store.changed_elsewhere();
    }

    pub(crate) fn delete_records_of(&self, player: &Name) {
        let keys: Vec<_> = self.history().of(player).map(|record| record.id.key()).collect();
        self.forget_history();
        self.store.erase(&keys);
    }

    pub(crate) fn erase_everything(&self) {
        self.forget_history();
        self.store.erase_everything();
    }

    pub(super) fn with_world<T>(&self, act: impl FnOnce(&mut World) -> T) -> T {
        let today = self.clock.date_of(self.clock.now());
        act(&mut World { chance: &mut **self.chance.borrow_mut(), today })
    }

    pub(super) fn read_record(&self, key: &str) -> Option<Record> {
        self.store.read_if(key, |record: &Record| record.id.key() == key)
    }

    /// Puts a finished game on record, unless another tab already has.
    pub(super) fn add_record(&self, record: Record) {
        let key = record.id.key();
        if self.read_record(&key).is_none() {
            let record = Rc::new(record);
            if let Some(history) = &mut *self.history.borrow_mut() {
                history.add(record.clone());
            }
            self.store.rewrite(&key, &*record);
        }
    }

    pub(super) fn forget_history(&self) {
        self.history.take();
    }

    /// An id that no record has, even if the clock stands still and chance repeats itself.
    pub(super) fn new_id(&self) -> Id {
        let (mut now, salt) = (self.clock.now(), self.chance.borrow_mut().next_u64());
        loop {
            let id = Id::new(now, salt);
            if [&id, &id.of_match(1)].iter().all(|id| self.read_record(&id.key()).is_none()) {
                return id;
            }
            now += 1;
        }
    }

    /// Reads these records again, and not the whole history.
    fn reread_records(&self, keys: &[&str]) {
        let keys = keys.iter().filter(|key| key.starts_with(RECORD_KEYS));
        if let Some(history) = &mut *self.history.borrow_mut() {
            history.replace(keys.map(|&key| (key.to_owned(), self.read_record(key))).collect());
        }
    }
}
