//! The device's time, and its local calendar.

use crate::{
    profile::{Clock, Instant},
    rules::Date,
};

pub(crate) struct LocalClock;

fn local(instant: Instant) -> js_sys::Date {
    js_sys::Date::new(&(instant as f64).into())
}

impl Clock for LocalClock {
    fn now(&self) -> Instant {
        js_sys::Date::now() as Instant
    }

    fn date_of(&self, instant: Instant) -> Date {
        let time = local(instant);
        Date::new(time.get_full_year(), time.get_month() + 1, time.get_date())
            .unwrap_or(Date::FIRST_DAILY)
    }

    fn minute_of_day(&self, instant: Instant) -> u32 {
        let time = local(instant);
        time.get_hours() * 60 + time.get_minutes()
    }

    fn midnight_after(&self, instant: Instant) -> Instant {
        let time = local(instant);
        time.set_minutes(0);
        // Hour 24 is the next local midnight, even on a day of 23 or 25 hours.
        time.set_hours(24) as Instant
    }
}
