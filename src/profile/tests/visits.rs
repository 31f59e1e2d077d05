//! Opening a profile as a browser would, with a clock that a test can move.

use std::{cell::Cell, rc::Rc};

use crate::{
    games::testing::today,
    profile::{Clock, Instant, Profile},
    rules::{Date, SplitMix64, Tables},
    store::{Storage, disk::Disk},
};

const START: Instant = 1_798_200_000_000;

thread_local! {
    static NOW: Cell<Instant> = const { Cell::new(START) };
    static TODAY: Cell<Date> = Cell::new(today());
}

pub(crate) struct TestClock;

impl Clock for TestClock {
    /// It advances by a millisecond each time it is read, so that games end in the order in which they are played.
    fn now(&self) -> Instant {
        NOW.replace(NOW.get() + 1)
    }

    fn date_of(&self, _: Instant) -> Date {
        TODAY.get()
    }

    fn minute_of_day(&self, _: Instant) -> u32 {
        9 * 60 + 5
    }

    fn midnight_after(&self, instant: Instant) -> Instant {
        instant + 90 * 60_000
    }
}

pub(crate) fn reset_clock() {
    NOW.set(START);
}

pub(crate) fn wait_minutes(minutes: u64) {
    NOW.set(NOW.get() + minutes * 60_000);
}

pub(crate) fn set_today(date: Date) {
    TODAY.set(date);
}

/// A profile in a browser that blocks storage.
pub(crate) fn blocked() -> Profile {
    visit(None)
}

/// A profile on a storage of its own.
pub(crate) fn fresh() -> Profile {
    Disk::default().open()
}

impl Disk {
    /// A new tab, or the same one after a reload.
    pub(crate) fn open(&self) -> Profile {
        visit(Some(Box::new(self.clone())))
    }
}

fn visit(storage: Option<Box<dyn Storage>>) -> Profile {
    Profile::new(
        storage,
        Box::new(SplitMix64::new(TestClock.now())),
        Box::new(TestClock),
        Rc::new(Tables),
    )
}
