//! A storage in memory for tests, with a quota and a log of its calls.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{Full, QUOTA, Storage};

/// One origin's `localStorage`. Its clones are the same storage.
#[derive(Clone, Default)]
pub(crate) struct Disk(Rc<RefCell<Inner>>);

#[derive(Default)]
struct Inner {
    values: BTreeMap<String, String>,
    used: usize,
    quota: Option<usize>,
    calls: Vec<String>,
    /// The contents after each write, while [`Disk::states_during`] runs.
    states: Option<Vec<BTreeMap<String, String>>>,
}

impl Inner {
    fn note_state(&mut self) {
        if let Some(states) = &mut self.states {
            states.push(self.values.clone());
        }
    }
}

fn size(key: &str, text: &str) -> usize {
    // Counting UTF-16 units is slow in a debug build, and an ASCII text has one per byte.
    let units = |text: &str| if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
    units(key) + units(text)
}

impl Disk {
    pub(crate) fn holding(values: &BTreeMap<String, String>) -> Self {
        let disk = Self::default();
        for (key, text) in values {
            disk.set(key, text).unwrap();
        }
        disk
    }

    pub(crate) fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().values.clone()
    }

    pub(crate) fn used(&self) -> usize {
        self.0.borrow().used
    }

    /// Sets the quota so that `room` more characters fit.
    pub(crate) fn leave_room(&self, room: usize) {
        let inner = &mut *self.0.borrow_mut();
        inner.quota = Some(inner.used + room);
    }

    /// The calls that `action` makes, each as its method and its key.
    pub(crate) fn calls_during(&self, action: impl FnOnce()) -> Vec<String> {
        self.0.borrow_mut().calls.clear();
        action();
        self.0.borrow().calls.clone()
    }

    /// What a crash would leave after each write that `action` makes.
    pub(crate) fn states_during(&self, action: impl FnOnce()) -> Vec<Self> {
        self.0.borrow_mut().states = Some(Vec::new());
        action();
        let states = self.0.borrow_mut().states.take().unwrap();
        assert!(!states.is_empty());
        states.iter().map(Self::holding).collect()
    }

    fn note(&self, method: &str, key: &str) {
        self.0.borrow_mut().calls.push(format!("{method} {key}"));
    }
}

impl Storage for Disk {
    fn keys(&self) -> Vec<String> {
        self.note("keys", "");
        self.0.borrow().values.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.note("get", key);
        self.0.borrow().values.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.note("set", key);
        let inner = &mut *self.0.borrow_mut();
        let used =
            inner.used + size(key, text) - inner.values.get(key).map_or(0, |old| size(key, old));
        if used > inner.quota.unwrap_or(QUOTA) {
            return Err(Full);
        }
        inner.used = used;
        inner.values.insert(key.to_owned(), text.to_owned());
        inner.note_state();
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.note("remove", key);
        let inner = &mut *self.0.borrow_mut();
        inner.used -= inner.values.remove(key).map_or(0, |old| size(key, &old));
        inner.note_state();
    }
}
