//! Keeping values safe in a storage that may be missing, full, damaged or ahead of this version.

use std::{collections::HashMap, mem};

use super::format;

/// The origin is shared with other apps: no key without this prefix is ever touched.
const PREFIX: &str = "devinettes.";

/// Text under keys, as in `localStorage`.
pub(crate) trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
}

/// The storage refused a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Full;

/// Something about storage that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Blocked,
    Full,
    Damaged,
    Newer,
}

pub(super) struct Store {
    storage: Option<Box<dyn Storage>>,
    /// Values that stand in for the stored ones; `None` stands for a removal.
    memory: HashMap<String, Option<String>>,
    /// The keys of `memory` that wait for room: writes, oldest first, then removals. Its other
    /// keys shield a stored text, and must never be written.
    unsaved: Vec<String>,
    faults: Vec<Fault>,
    dismissed: Vec<Fault>,
    changed: bool,
}

/// A stored key without its prefix, if it is ours.
pub(super) fn own_key(stored_key: &str) -> Option<&str> {
    stored_key.strip_prefix(PREFIX)
}

fn stored_key(key: &str) -> String {
    [PREFIX, key].concat()
}

fn put(storage: &dyn Storage, key: &str, text: Option<&str>) -> Result<(), Full> {
    match text {
        Some(text) => storage.set(&stored_key(key), text)?,
        None => storage.remove(&stored_key(key)),
    }
    Ok(())
}

impl Store {
    pub(super) fn new(storage: Option<Box<dyn Storage>>) -> Self {
        Self {
            faults: if storage.is_none() { vec![Fault::Blocked] } else { Vec::new() },
            storage,
            memory: HashMap::new(),
            unsaved: Vec::new(),
            dismissed: Vec::new(),
            changed: false,
        }
    }

    /// The keys that start with `start`. Some may turn out to hold nothing.
    pub(super) fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.storage.as_ref().map(|storage| storage.keys()).unwrap_or_default();
        let stored = stored.iter().filter_map(|key| own_key(key));
        let all = stored.filter(|&key| !self.memory.contains_key(key));
        let all = all.chain(self.memory.keys().map(String::as_str));
        all.filter(|key| key.starts_with(start)).map(str::to_owned).collect()
    }

    /// The value under `key`. A text that `decode` refuses is put out of harm's way.
    pub(super) fn read<T>(&mut self, key: &str, decode: impl Fn(&str) -> Option<T>) -> Option<T> {
        let mut value = None;
        self.inspect(key, &mut |json| {
            value = decode(json);
            value.is_some()
        });
        value
    }

    fn inspect(&mut self, key: &str, is_sound: &mut dyn FnMut(&str) -> bool) {
        let Some(text) = self.text(key) else { return };
        match format::unwrap(&text).map(is_sound) {
            Ok(true) => {}
            Ok(false) => self.protect(key, &text, Fault::Damaged),
            Err(fault) => self.protect(key, &text, fault),
        }
    }

    pub(super) fn write(&mut self, key: &str, json: &str) {
        self.enqueue(key, Some(format::wrap(json)));
    }

    /// Removes `key` once no write is left waiting.
    pub(super) fn clear(&mut self, key: &str) {
        self.enqueue(key, None);
    }

    /// Writes every pair of a key and its JSON, or none.
    pub(super) fn write_all(&mut self, entries: &[(String, String)]) -> Result<(), Full> {
        let is_direct = |key: &String| self.storage.is_some() && !self.memory.contains_key(key);
        let (direct, held): (Vec<_>, Vec<_>) = entries.iter().partition(|(key, _)| is_direct(key));
        if let Some(storage) = self.storage.as_deref() {
            let mut undo: Vec<(&str, Option<String>)> = Vec::new();
            for (key, json) in direct {
                let before = self.text(key);
                if put(storage, key, Some(&format::wrap(json))).is_err() {
                    // Newest first, so that each old text finds the room that it had.
                    undo.iter()
                        .rev()
                        .try_for_each(|(key, old)| put(storage, key, old.as_deref()))?;
                    return Err(Full);
                }
                undo.push((key, before));
            }
        }
        held.into_iter().for_each(|(key, json)| self.write(key, json));
        self.changed = true;
        Ok(())
    }

    /// Removes the values of `keys` at once, and uses the room for what was waiting.
    pub(super) fn erase(&mut self, keys: Vec<String>) {
        for key in keys {
            self.yield_to_storage(&key);
            if let Some(stand_in) = self.memory.get_mut(&key) {
                *stand_in = None;
            } else if let Some(storage) = &self.storage {
                storage.remove(&stored_key(&key));
            }
        }
        self.flush();
    }

    /// Removes every key, damaged and newer ones included, and so the faults that they caused.
    pub(super) fn erase_everything(&mut self) {
        self.memory.clear();
        self.unsaved.clear();
        self.keep_faults(|fault| *fault == Fault::Blocked);
        self.erase(self.keys(""));
    }

    /// Drops the unsaved value of `key`, which is now out of date.
    pub(super) fn yield_to_storage(&mut self, key: &str) {
        if self.unqueue(key) {
            self.memory.remove(key);
        }
    }

    pub(super) fn faults(&self) -> Vec<Fault> {
        self.faults.iter().copied().filter(|fault| !self.dismissed.contains(fault)).collect()
    }

    pub(super) fn dismiss_faults(&mut self) {
        self.dismissed.clone_from(&self.faults);
        self.changed = true;
    }

    pub(super) fn mark_changed(&mut self) {
        self.changed = true;
    }

    pub(super) fn take_changed(&mut self) -> bool {
        mem::take(&mut self.changed)
    }

    fn text(&self, key: &str) -> Option<String> {
        match self.memory.get(key) {
            Some(text) => text.clone(),
            None => self.storage.as_ref()?.get(&stored_key(key)),
        }
    }

    fn enqueue(&mut self, key: &str, text: Option<String>) {
        // Not every write follows a read, and none may land on a damaged or newer text.
        self.inspect(key, &mut |_| true);
        let writable = self.unqueue(key) || !self.memory.contains_key(key);
        if writable && self.storage.is_some() {
            let is_write = |key: &String| matches!(self.memory.get(key), Some(Some(_)));
            self.unsaved.insert(self.unsaved.partition_point(is_write), key.to_owned());
        }
        self.memory.insert(key.to_owned(), text);
        self.flush();
    }

    fn unqueue(&mut self, key: &str) -> bool {
        let index = self.unsaved.iter().position(|unsaved| unsaved == key);
        index.map(|index| self.unsaved.remove(index)).is_some()
    }

    /// Stops at the first refusal: a game must not be cleared while its record is unwritten.
    fn flush(&mut self) {
        self.changed = true;
        while let (Some(storage), Some(key)) = (self.storage.as_deref(), self.unsaved.first()) {
            if put(storage, key, self.text(key).as_deref()).is_err() {
                return self.report(Fault::Full);
            }
            self.memory.remove(&self.unsaved.remove(0));
        }
        self.keep_faults(|fault| *fault != Fault::Full);
    }

    fn keep_faults(&mut self, keep: fn(&Fault) -> bool) {
        self.faults.retain(keep);
        self.dismissed.retain(keep);
    }

    /// Moves a damaged text aside. One that cannot move, or is newer, is shielded where it is.
    fn protect(&mut self, key: &str, text: &str, fault: Fault) {
        if fault == Fault::Newer || self.move_aside(key, text).is_err() {
            self.memory.insert(key.to_owned(), None);
        }
        self.report(fault);
    }

    fn move_aside(&self, key: &str, text: &str) -> Result<(), Full> {
        let storage = self.storage.as_deref().ok_or(Full)?;
        let mut shelves = (1_u32..).map(|copy| format!("damaged.{copy}.{key}"));
        let free = shelves.find(|shelf| self.text(shelf).is_none_or(|kept| kept == text));
        put(storage, &free.ok_or(Full)?, Some(text))?;
        put(storage, key, None)
    }

    fn report(&mut self, fault: Fault) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
            self.changed = true;
        }
    }
}
