//! Telling whoever shows a stored value that it has changed.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

/// What just happened in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News<'a> {
    /// This tab wrote or removed this key.
    Written(&'a str),
    /// Many values changed at once, or another tab changed some.
    Anything,
    /// A fault was met, mended or dismissed.
    Faults,
}

impl News<'_> {
    /// Whether a value whose key begins with `start` may have changed.
    pub(crate) fn concerns(self, start: &str) -> bool {
        match self {
            Self::Written(key) => key.starts_with(start),
            Self::Anything => true,
            Self::Faults => false,
        }
    }
}

/// Is called for as long as it is kept.
pub(crate) type Watcher = Rc<OnNews>;

type OnNews = dyn Fn(News);

#[derive(Default)]
pub(super) struct Watchers(RefCell<Vec<Weak<OnNews>>>);

impl Watchers {
    pub(super) fn add(&self, watcher: &Watcher) {
        let mut watchers = self.0.borrow_mut();
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.push(Rc::downgrade(watcher));
    }

    pub(super) fn tell(&self, news: News) {
        // Collected first, since a watcher may come back to the store.
        let watchers: Vec<_> = self.0.borrow().iter().filter_map(Weak::upgrade).collect();
        watchers.iter().for_each(|watcher| watcher(news));
    }
}
