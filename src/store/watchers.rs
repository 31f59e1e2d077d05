//! Telling whoever shows a stored value that it has changed.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

/// What just happened in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoreEvent<'a> {
    /// This tab wrote or removed this key.
    Written(&'a str),
    /// Many values changed at once, or another tab changed some.
    Anything,
    /// A fault was met, mended or dismissed.
    Faults,
}

/// The keys that something was made from, each given by its start.
#[derive(Default)]
pub(crate) struct Reads(Vec<String>);

impl Reads {
    pub(crate) fn are_outdated_by(&self, event: StoreEvent) -> bool {
        match event {
            StoreEvent::Written(key) => self.cover(key),
            StoreEvent::Anything => true,
            StoreEvent::Faults => false,
        }
    }

    pub(super) fn add(&mut self, start: &str) {
        if !self.cover(start) {
            self.0.push(start.to_owned());
        }
    }

    fn cover(&self, key: &str) -> bool {
        self.0.iter().any(|start| key.starts_with(start))
    }
}

/// Is called for as long as it is kept.
pub(crate) type Watcher = Rc<OnEvent>;

type OnEvent = dyn Fn(StoreEvent);

#[derive(Default)]
pub(super) struct Watchers(RefCell<Vec<Weak<OnEvent>>>);

impl Watchers {
    pub(super) fn add(&self, watcher: &Watcher) {
        let mut watchers = self.0.borrow_mut();
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.push(Rc::downgrade(watcher));
    }

    pub(super) fn tell(&self, event: StoreEvent) {
        // Collected first, since a watcher may come back to the store.
        let watchers: Vec<_> = self.0.borrow().iter().filter_map(Weak::upgrade).collect();
        watchers.iter().for_each(|watcher| watcher(event));
    }
}
