//! Tells the pages that show a stored value when it changes.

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
    /// A fault appeared, went away or was dismissed.
    Faults,
}

/// The keys that a page has read. Each entry stands for every key that begins with it.
#[derive(Default)]
pub(crate) struct Reads(Vec<String>);

impl Reads {
    /// Whether the page must read again after `event`.
    pub(crate) fn are_outdated_by(&self, event: StoreEvent) -> bool {
        match event {
            StoreEvent::Written(key) => self.covers(key),
            StoreEvent::Anything => true,
            StoreEvent::Faults => false,
        }
    }

    pub(super) fn add(&mut self, start: &str) {
        if !self.covers(start) {
            self.0.push(start.to_owned());
        }
    }

    fn covers(&self, key: &str) -> bool {
        self.0.iter().any(|start| key.starts_with(start))
    }
}

/// A function that is called at each event, until this handle is dropped.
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
        // The list is copied first, because a watcher may use the store and so add another.
        let watchers: Vec<_> = self.0.borrow().iter().filter_map(Weak::upgrade).collect();
        for watcher in watchers {
            watcher(event);
        }
    }
}
