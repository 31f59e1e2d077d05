//! The time, and the local calendar.

use crate::{profile::Instant, rules::Date};

/// The local time, to the minute that a page shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Day {
    pub(crate) today: Date,
    pub(crate) minutes_left: u32,
}

pub(crate) fn now() -> Instant {
    js_sys::Date::now() as Instant
}

/// The local date at `instant`.
pub(crate) fn date_of(instant: Instant) -> Date {
    let time = js_sys::Date::new(&(instant as f64).into());
    Date::new(time.get_full_year(), time.get_month() + 1, time.get_date())
        .unwrap_or(Date::FIRST_DAILY)
}

pub(crate) fn today() -> Date {
    date_of(now())
}

pub(crate) fn day() -> Day {
    let now = now();
    // Hour 24 is the next local midnight, however long a change of the clocks makes the day.
    let midnight = js_sys::Date::new(&(now as f64).into());
    midnight.set_minutes(0);
    let midnight = midnight.set_hours(24) as Instant;
    Day {
        today: date_of(now),
        minutes_left: (midnight / 60_000).saturating_sub(now / 60_000) as u32,
    }
}
