//! What a browser lends to a profile: a storage with a quota, a clock and chance.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use crate::{
    profile::{Full, Instant, Profile, Storage},
    rules::SplitMix64,
};

/// What browsers give an origin, in UTF-16 units of keys and values.
pub(super) const QUOTA: usize = 5 * 1024 * 1024;

thread_local! {
    static NOW: Cell<Instant> = const { Cell::new(1_798_200_000_000) };
}

/// Moves on at each reading, so that games end in the order in which they are played.
fn now() -> Instant {
    NOW.replace(NOW.get() + 1)
}

pub(super) fn wait_minutes(minutes: u64) {
    NOW.set(NOW.get() + minutes * 60_000);
}

/// A profile in a browser that blocks storage.
pub(super) fn blocked() -> Profile {
    visit(None)
}

/// A profile on a storage of its own.
pub(super) fn fresh() -> Profile {
    Disk::default().open()
}

fn visit(storage: Option<Box<dyn Storage>>) -> Profile {
    Profile::new(storage, Box::new(SplitMix64::new(now())), now)
}

/// One origin's `localStorage`. Its clones are the same storage.
#[derive(Clone, Default)]
pub(super) struct Disk(Rc<RefCell<Inner>>);

#[derive(Default)]
struct Inner {
    values: BTreeMap<String, String>,
    used: usize,
    quota: Option<usize>,
    calls: Vec<String>,
}

fn size(key: &str, text: &str) -> usize {
    key.encode_utf16().count() + text.encode_utf16().count()
}

impl Disk {
    /// A new tab, or the same one after a reload.
    pub(super) fn open(&self) -> Profile {
        visit(Some(Box::new(self.clone())))
    }

    pub(super) fn holding(values: &BTreeMap<String, String>) -> Self {
        let disk = Self::default();
        values.iter().for_each(|(key, text)| disk.set(key, text).unwrap());
        disk
    }

    pub(super) fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().values.clone()
    }

    pub(super) fn used(&self) -> usize {
        self.0.borrow().used
    }

    /// Sets the quota so that `room` more characters fit.
    pub(super) fn leave_room(&self, room: usize) {
        let inner = &mut *self.0.borrow_mut();
        inner.quota = Some(inner.used + room);
    }

    /// The calls that `action` makes, each as its method and its key.
    pub(super) fn calls_during(&self, action: impl FnOnce()) -> Vec<String> {
        self.0.borrow_mut().calls.clear();
        action();
        self.0.borrow().calls.clone()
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
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.note("remove", key);
        let inner = &mut *self.0.borrow_mut();
        inner.used -= inner.values.remove(key).map_or(0, |old| size(key, &old));
    }
}
