//! The time. The profile is given a clock, so that tests can set it.

use crate::rules::Date;

/// Milliseconds since 1970, in UTC.
pub(crate) type Instant = u64;

pub(crate) const SECOND: Instant = 1000;
pub(crate) const MINUTE: Instant = 60 * SECOND;

/// Today's local date, and the number of minutes until it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    pub(crate) today: Date,
    pub(crate) minutes_left: u32,
}

/// The time, and the local calendar.
pub(crate) trait Clock {
    fn now(&self) -> Instant;

    fn date_of(&self, instant: Instant) -> Date;

    /// The local time of day in minutes: 9:05 is 545.
    fn minute_of_day(&self, instant: Instant) -> u32;

    /// When the local day of `instant` ends.
    fn midnight_after(&self, instant: Instant) -> Instant;

    fn day(&self) -> Day {
        let now = self.now();
        let minutes_left = (self.midnight_after(now) / MINUTE).saturating_sub(now / MINUTE);
        Day { today: self.date_of(now), minutes_left: minutes_left as u32 }
    }
}
