//! Reading and writing values, whatever state the storage is in.
//!
//! A write that the storage refuses is kept in memory and tried again at each later write, so a
//! game goes on when storage is full. A text that cannot be read is never overwritten.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Fault, Full, Json, Reads, Storage, StoreEvent, VERSION, Watcher, envelope, faults::Faults,
    storage::OwnKeys, watchers::Watchers,
};

/// Holds spaces while room is reserved.
const RESERVED_KEY: &str = "room";
/// Holds spaces for an instant, to find out whether they fit.
const TRIAL_KEY: &str = "room-trial";

/// Values under keys. Like `localStorage` it is shared, so writing takes `&self` too.
pub(crate) struct Store {
    storage: Option<OwnKeys>,
    /// Texts that are used in place of the stored ones. `None` means that the key was removed.
    memory: RefCell<HashMap<String, Option<String>>>,
    /// The keys of `memory` that wait for room: the writes, oldest first, and then the removals.
    /// Any other key of `memory` hides an unreadable text, and must never be written to storage.
    pending: RefCell<Vec<String>>,
    /// The texts that could not be read. They are protected before the next write.
    unreadable: RefCell<Vec<Unreadable>>,
    faults: RefCell<Faults>,
    watchers: Watchers,
    /// The keys that have been read, while [`Self::noting_reads`] runs.
    reads: RefCell<Option<Reads>>,
}

struct Unreadable {
    key: String,
    text: String,
    fault: Fault,
}

/// What one key held at some moment, so that it can be put back.
pub(crate) struct SavedText {
    key: String,
    text: Option<String>,
}

impl SavedText {
    /// Stands for a key that held nothing.
    pub(crate) fn absent(key: &str) -> Self {
        Self { key: key.to_owned(), text: None }
    }
}

impl Store {
    /// With no `storage` everything still works, but nothing is kept after the visit.
    pub(crate) fn new(storage: Option<Box<dyn Storage>>) -> Self {
        let store = Self {
            storage: storage.map(OwnKeys),
            memory: RefCell::default(),
            pending: RefCell::default(),
            unreadable: RefCell::default(),
            faults: RefCell::default(),
            watchers: Watchers::default(),
            reads: RefCell::default(),
        };
        if store.storage.is_none() {
            store.report(Fault::Blocked);
        }
        // A tab may have been closed while it had room reserved.
        store.release_room();
        store
    }

    /// The keys that begin with `start`. Some may turn out to hold nothing.
    pub(crate) fn keys(&self, start: &str) -> Vec<String> {
        self.note_read(start);
        let memory = self.memory.borrow();
        let mut keys = self.storage.as_ref().map(OwnKeys::keys).unwrap_or_default();
        keys.retain(|key| key.starts_with(start) && !memory.contains_key(key));
        keys.extend(memory.keys().filter(|key| key.starts_with(start)).cloned());
        keys
    }

    /// The value under `key`. A text that is not a `T` is reported as a fault, and left as it is.
    pub(crate) fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.read_with(key, |json| json.parse())
    }

    /// Like [`Self::read`], but `read` makes the value, and returns `None` if the text is wrong.
    pub(crate) fn read_with<T>(
        &self,
        key: &str,
        read: impl FnOnce(Json) -> Option<T>,
    ) -> Option<T> {
        self.note_read(key);
        let text = self.text(key)?;
        let value = read(Json::stored(&text));
        if value.is_none() {
            let fault = envelope::check(&text).err().unwrap_or(Fault::Damaged);
            self.note_unreadable(key, text, fault);
        }
        value
    }

    /// Writes `value` now, or once there is room. It first checks what the key holds.
    pub(crate) fn write(&self, key: &str, value: &impl Serialize) {
        self.check_envelope(key);
        self.write_after_reading(key, value);
    }

    /// Like [`Self::write`], for a key that the caller has just read and that needs no other check.
    pub(crate) fn write_after_reading(&self, key: &str, value: &impl Serialize) {
        self.enqueue(key, Some(envelope::wrap(value)));
    }

    /// Writes a key that the caller has just read, or fails if there is no room for it now.
    /// Watchers are not told until [`Self::tell_watchers`].
    pub(crate) fn write_now_or_fail(&self, key: &str, value: &impl Serialize) -> Result<(), Full> {
        self.protect_unreadable();
        self.put_now(key, Some(envelope::wrap(value)))
    }

    /// Removes `key` once no write is waiting for room. A game is removed this way, so that it
    /// stays in storage until its record is there.
    pub(crate) fn remove_after_pending_writes(&self, key: &str) {
        self.check_envelope(key);
        self.enqueue(key, None);
    }

    /// Removes `keys` at once, in order, and uses the room for the writes that were waiting.
    pub(crate) fn remove_now(&self, keys: &[String]) {
        for key in keys {
            self.drop_pending_write(key);
            // Only a write can be refused.
            let _ = self.put_now(key, None);
        }
        self.flush();
        self.tell_watchers();
    }

    /// Removes every key, damaged and newer ones included, and the faults that they caused.
    pub(crate) fn remove_everything(&self) {
        self.memory.take();
        self.pending.take();
        self.unreadable.take();
        self.withdraw(Fault::Damaged);
        self.withdraw(Fault::Newer);
        self.remove_now(&self.keys(""));
    }

    /// Copies what `key` holds, for [`Self::put_back`].
    pub(crate) fn saved_text(&self, key: &str) -> SavedText {
        self.protect_unreadable();
        SavedText { key: key.to_owned(), text: self.text(key) }
    }

    /// Undoes a [`Self::write_now_or_fail`]. The latest write must be undone first, so that the
    /// earlier text is sure to fit.
    pub(crate) fn put_back(&self, SavedText { key, text }: SavedText) {
        let _ = self.put_now(&key, text);
    }

    pub(crate) fn has_pending_writes(&self) -> bool {
        !self.pending.borrow().is_empty()
    }

    /// Whether the value under `key` was written by a release with an earlier format.
    pub(crate) fn is_in_earlier_format(&self, key: &str) -> bool {
        self.text(key)
            .is_some_and(|text| envelope::check(&text).is_ok_and(|version| version < VERSION))
    }

    /// Drops the value that waits for room under `key`, because another tab has stored a later one.
    pub(crate) fn drop_pending_write(&self, key: &str) {
        if self.unqueue(key) {
            self.memory.borrow_mut().remove(key);
        }
    }

    /// Fills the room for so many characters, so that no write takes it until [`Self::release_room`].
    pub(crate) fn reserve_room(&self, characters: usize) -> Result<(), Full> {
        self.fill(RESERVED_KEY, characters)
    }

    pub(crate) fn release_room(&self) {
        let Some(storage) = &self.storage else { return };
        for key in [RESERVED_KEY, TRIAL_KEY] {
            if storage.get(key).is_some() {
                storage.remove(key);
            }
        }
    }

    /// Whether so many more characters would fit. Browsers do not say how much room is left, and
    /// other apps may be using some, so the only way to know is to try.
    pub(crate) fn has_room_for(&self, characters: usize) -> bool {
        let fits = self.fill(TRIAL_KEY, characters).is_ok();
        if let Some(storage) = &self.storage {
            storage.remove(TRIAL_KEY);
        }
        fits
    }

    /// Whether `key` is only ever written to take up room.
    pub(crate) fn is_filler(key: &str) -> bool {
        key == RESERVED_KEY || key == TRIAL_KEY
    }

    /// Moves each damaged text that was read to a key of its own. A text that is newer, or that has
    /// no room to move, stays where it is, and its key is kept in memory for the rest of the visit.
    pub(crate) fn protect_unreadable(&self) {
        let Some(storage) = &self.storage else { return };
        for Unreadable { key, text, fault } in self.unreadable.take() {
            if self.text(&key).as_ref() != Some(&text) {
                continue;
            }
            if fault == Fault::Newer || storage.set_aside(&key, &text).is_err() {
                self.memory.borrow_mut().insert(key, None);
            }
        }
    }

    /// What has gone wrong and was not dismissed.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.faults.borrow().to_show()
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

    /// Runs `read`, and returns its result with the keys that it has read.
    pub(crate) fn noting_reads<T>(&self, read: impl FnOnce() -> T) -> (T, Reads) {
        self.reads.replace(Some(Reads::default()));
        let result = read();
        (result, self.reads.take().unwrap_or_default())
    }

    /// Counts the keys that begin with `start` as read.
    pub(crate) fn note_read(&self, start: &str) {
        if let Some(reads) = &mut *self.reads.borrow_mut() {
            reads.add(start);
        }
    }

    /// Tells the watchers that any value may have changed.
    pub(crate) fn tell_watchers(&self) {
        self.watchers.tell(StoreEvent::Anything);
    }

    fn text(&self, key: &str) -> Option<String> {
        match self.memory.borrow().get(key) {
            Some(text) => text.clone(),
            None => self.storage.as_ref()?.get(key),
        }
    }

    fn fill(&self, key: &str, characters: usize) -> Result<(), Full> {
        match &self.storage {
            Some(storage) => storage.put(key, Some(&" ".repeat(characters))),
            None => Ok(()),
        }
    }

    /// Writes or removes `key` where it lives: in memory if it is there, or else in storage.
    fn put_now(&self, key: &str, text: Option<String>) -> Result<(), Full> {
        let mut memory = self.memory.borrow_mut();
        match &self.storage {
            Some(storage) if !memory.contains_key(key) => storage.put(key, text.as_deref()),
            Some(_) | None => {
                memory.insert(key.to_owned(), text);
                Ok(())
            }
        }
    }

    /// Notices a damaged or newer text under `key`, so that a write does not destroy it.
    fn check_envelope(&self, key: &str) {
        if let Some(text) = self.text(key)
            && let Err(fault) = envelope::check(&text)
        {
            self.note_unreadable(key, text, fault);
        }
    }

    fn note_unreadable(&self, key: &str, text: String, fault: Fault) {
        self.unreadable.borrow_mut().push(Unreadable { key: key.to_owned(), text, fault });
        self.report(fault);
    }

    /// Puts a write or a removal in the queue, and then stores as much of the queue as fits.
    fn enqueue(&self, key: &str, text: Option<String>) {
        self.protect_unreadable();
        let was_pending = self.unqueue(key);
        let hides_unreadable_text = !was_pending && self.memory.borrow().contains_key(key);
        if self.storage.is_some() && !hides_unreadable_text {
            let memory = self.memory.borrow();
            let mut pending = self.pending.borrow_mut();
            let writes = pending.partition_point(|key| matches!(memory.get(key), Some(Some(_))));
            pending.insert(writes, key.to_owned());
        }
        self.memory.borrow_mut().insert(key.to_owned(), text);
        self.flush();
        self.watchers.tell(StoreEvent::Written(key));
    }

    /// Takes `key` out of the queue, and returns whether it was in it.
    fn unqueue(&self, key: &str) -> bool {
        let mut pending = self.pending.borrow_mut();
        let Some(index) = pending.iter().position(|other| other == key) else { return false };
        pending.remove(index);
        true
    }

    fn flush(&self) {
        match self.write_pending() {
            Ok(()) => self.withdraw(Fault::Full),
            Err(Full) => self.report(Fault::Full),
        }
    }

    /// Stops at the first refusal, so that no game is removed while its record is still unwritten.
    fn write_pending(&self) -> Result<(), Full> {
        let Some(storage) = &self.storage else { return Ok(()) };
        let mut memory = self.memory.borrow_mut();
        let mut pending = self.pending.borrow_mut();
        while let Some(key) = pending.first() {
            storage.put(key, memory.get(key).and_then(Option::as_deref))?;
            memory.remove(&pending.remove(0));
        }
        Ok(())
    }

    fn report(&self, fault: Fault) {
        let has_changed = self.faults.borrow_mut().add(fault);
        if has_changed {
            self.watchers.tell(StoreEvent::Faults);
        }
    }

    fn withdraw(&self, fault: Fault) {
        let has_changed = self.faults.borrow_mut().remove(fault);
        if has_changed {
            self.watchers.tell(StoreEvent::Faults);
        }
    }
}
