//! Reading and writing values, whatever state the storage is in.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Fault, Full, Reads, Storage, StoreEvent, Watcher, envelope, faults::Faults, storage::OwnKeys,
    watchers::Watchers,
};

const FILLER_KEY: &str = "room";

/// Values under keys. It is shared as `localStorage` is, so writing takes `&self` too.
pub(crate) struct Store {
    storage: Option<OwnKeys>,
    /// Texts that stand in for the stored ones; `None` stands for a removal.
    memory: RefCell<HashMap<String, Option<String>>>,
    /// The keys of `memory` that wait for room: writes, oldest first, then removals. Its other
    /// keys shield a stored text, and must never be written.
    unsaved: RefCell<Vec<String>>,
    /// What reading could not make sense of, and that the next write must not destroy.
    unreadable: RefCell<Vec<Unreadable>>,
    faults: RefCell<Faults>,
    watchers: Watchers,
    /// What has been asked for, while [`Self::noting_reads`] runs.
    reads: RefCell<Option<Reads>>,
}

struct Unreadable {
    key: String,
    text: String,
    fault: Fault,
}

impl Store {
    /// With no `storage`, everything works and nothing outlives the visit.
    pub(crate) fn new(storage: Option<Box<dyn Storage>>) -> Self {
        let store = Self {
            storage: storage.map(OwnKeys),
            memory: RefCell::default(),
            unsaved: RefCell::default(),
            unreadable: RefCell::default(),
            faults: RefCell::default(),
            watchers: Watchers::default(),
            reads: RefCell::default(),
        };
        if store.storage.is_none() {
            store.report(Fault::Blocked);
        }
        // A page may have been closed while it held room.
        store.release();
        store
    }

    /// The keys that begin with `start`. Some may turn out to hold nothing.
    pub(crate) fn keys(&self, start: &str) -> Vec<String> {
        self.note_read(start);
        let memory = self.memory.borrow();
        let stored = self.storage.iter().flat_map(OwnKeys::keys);
        let all = stored.filter(|key| !memory.contains_key(key)).chain(memory.keys().cloned());
        all.filter(|key| key.starts_with(start)).collect()
    }

    /// The value under `key`. A text that is not a `T` is reported, and left as it is.
    pub(crate) fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.read_if(key, |_| true)
    }

    /// The same, for a value that says where it `belongs`: anywhere else, it is damaged.
    pub(crate) fn read_if<T: DeserializeOwned>(
        &self,
        key: &str,
        belongs: impl FnOnce(&T) -> bool,
    ) -> Option<T> {
        self.note_read(key);
        let text = self.text(key)?;
        let value = envelope::decode(&text)
            .and_then(|value| if belongs(&value) { Ok(value) } else { Err(Fault::Damaged) });
        value.map_err(|fault| self.note_unreadable(key, text, fault)).ok()
    }

    pub(crate) fn write(&self, key: &str, value: &impl Serialize) {
        self.inspect(key);
        self.rewrite(key, value);
    }

    /// Writes a key that was just read, and so needs no second look.
    pub(crate) fn rewrite(&self, key: &str, value: &impl Serialize) {
        self.enqueue(key, Some(envelope::wrap(value)));
    }

    /// Removes `key` once no write is left waiting.
    pub(crate) fn clear(&self, key: &str) {
        self.inspect(key);
        self.enqueue(key, None);
    }

    /// Writes a key that was just read, now or not at all. Watchers wait for [`Self::announce`].
    pub(crate) fn try_rewrite(&self, key: &str, value: &impl Serialize) -> Result<(), Full> {
        self.protect_unreadable();
        let (text, mut memory) = (envelope::wrap(value), self.memory.borrow_mut());
        match &self.storage {
            Some(storage) if !memory.contains_key(key) => storage.put(key, Some(&text))?,
            Some(_) | None => {
                memory.insert(key.to_owned(), Some(text));
            }
        }
        Ok(())
    }

    /// Keeps room for so many characters from all writes until [`Self::release`], by filling it.
    pub(crate) fn reserve(&self, characters: usize) -> Result<(), Full> {
        let fill = |storage: &OwnKeys| storage.put(FILLER_KEY, Some(&" ".repeat(characters)));
        self.storage.iter().try_for_each(fill)
    }

    pub(crate) fn release(&self) {
        if let Some(storage) = self.storage.as_ref().filter(|one| one.get(FILLER_KEY).is_some()) {
            // Only a write is ever refused.
            let _ = storage.put(FILLER_KEY, None);
        }
    }

    /// Removes the values of `keys` at once, and uses the room for what was waiting.
    pub(crate) fn erase(&self, keys: &[String]) {
        for key in keys {
            self.forget_unsaved(key);
            if let Some(stand_in) = self.memory.borrow_mut().get_mut(key) {
                *stand_in = None;
            } else if let Some(storage) = &self.storage {
                // Only a write is ever refused.
                let _ = storage.put(key, None);
            }
        }
        self.flush();
        self.watchers.tell(StoreEvent::Anything);
    }

    /// Removes every key, damaged and newer ones included, and so the faults that they caused.
    pub(crate) fn erase_everything(&self) {
        self.memory.take();
        self.unsaved.take();
        self.unreadable.take();
        self.mend(Fault::Damaged);
        self.mend(Fault::Newer);
        self.erase(&self.keys(""));
    }

    /// Drops the value that waits for room under `key`, as when another tab has stored a later one.
    pub(crate) fn forget_unsaved(&self, key: &str) {
        if self.unqueue(key) {
            self.memory.borrow_mut().remove(key);
        }
    }

    /// Moves aside each damaged text that was read. One that cannot move, or is newer, is shielded
    /// where it is: its key then lives in memory.
    pub(crate) fn protect_unreadable(&self) {
        let Some(storage) = &self.storage else { return };
        for Unreadable { key, text, fault } in self.unreadable.take() {
            let is_still_there = self.text(&key).is_some_and(|now| now == text);
            if is_still_there && (fault == Fault::Newer || storage.set_aside(&key, &text).is_err())
            {
                self.memory.borrow_mut().insert(key, None);
            }
        }
    }

    /// What has gone wrong and was not dismissed.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.faults.borrow().to_tell()
    }

    pub(crate) fn dismiss_faults(&self) {
        self.faults.borrow_mut().dismiss();
        self.watchers.tell(StoreEvent::Faults);
    }

    #[must_use = "watching ends when the watcher is dropped"]
    pub(crate) fn watch(&self, on_event: impl Fn(StoreEvent) + 'static) -> Watcher {
        let watcher: Watcher = Rc::new(on_event);
        self.watchers.add(&watcher);
        watcher
    }

    /// What `read` finds, and what it depends on.
    pub(crate) fn noting_reads<T>(&self, read: impl FnOnce() -> T) -> (T, Reads) {
        self.reads.replace(Some(Reads::default()));
        (read(), self.reads.take().unwrap_or_default())
    }

    /// Counts the keys that begin with `start` as read.
    pub(crate) fn note_read(&self, start: &str) {
        if let Some(reads) = &mut *self.reads.borrow_mut() {
            reads.add(start);
        }
    }

    /// Tells the watchers that any value may have changed.
    pub(crate) fn announce(&self) {
        self.watchers.tell(StoreEvent::Anything);
    }

    fn text(&self, key: &str) -> Option<String> {
        match self.memory.borrow().get(key) {
            Some(text) => text.clone(),
            None => self.storage.as_ref()?.get(key),
        }
    }

    /// Not every write follows a read, and none may land on a damaged or newer text.
    fn inspect(&self, key: &str) {
        if let Some(text) = self.text(key)
            && let Err(fault) = envelope::unwrap(&text)
        {
            self.note_unreadable(key, text, fault);
        }
    }

    fn note_unreadable(&self, key: &str, text: String, fault: Fault) {
        self.unreadable.borrow_mut().push(Unreadable { key: key.to_owned(), text, fault });
        self.report(fault);
    }

    fn enqueue(&self, key: &str, text: Option<String>) {
        self.protect_unreadable();
        let is_shielded = !self.unqueue(key) && self.memory.borrow().contains_key(key);
        if self.storage.is_some() && !is_shielded {
            let (memory, mut unsaved) = (self.memory.borrow(), self.unsaved.borrow_mut());
            let writes = unsaved.partition_point(|key| matches!(memory.get(key), Some(Some(_))));
            unsaved.insert(writes, key.to_owned());
        }
        self.memory.borrow_mut().insert(key.to_owned(), text);
        self.flush();
        self.watchers.tell(StoreEvent::Written(key));
    }

    fn unqueue(&self, key: &str) -> bool {
        let mut unsaved = self.unsaved.borrow_mut();
        let index = unsaved.iter().position(|unsaved| unsaved == key);
        index.map(|index| unsaved.remove(index)).is_some()
    }

    fn flush(&self) {
        match self.write_unsaved() {
            Ok(()) => self.mend(Fault::Full),
            Err(Full) => self.report(Fault::Full),
        }
    }

    /// Stops at the first refusal: a game must not be cleared while its record is unwritten.
    fn write_unsaved(&self) -> Result<(), Full> {
        let (mut memory, mut unsaved) = (self.memory.borrow_mut(), self.unsaved.borrow_mut());
        while let (Some(storage), Some(key)) = (&self.storage, unsaved.first()) {
            storage.put(key, memory.get(key).and_then(Option::as_deref))?;
            memory.remove(&unsaved.remove(0));
        }
        Ok(())
    }

    fn report(&self, fault: Fault) {
        let is_news = self.faults.borrow_mut().add(fault);
        if is_news {
            self.watchers.tell(StoreEvent::Faults);
        }
    }

    fn mend(&self, fault: Fault) {
        let is_news = self.faults.borrow_mut().remove(fault);
        if is_news {
            self.watchers.tell(StoreEvent::Faults);
        }
    }
}
