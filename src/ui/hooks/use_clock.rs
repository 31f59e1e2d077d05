//! Following the time of day.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::use_profile;
use crate::profile::Day;

/// Short, so that a device that wakes up shows the right day at once.
const TICK_MS: u32 = 1000;

/// The root's clock, which components read through `use_day`.
#[hook]
pub(crate) fn use_clock() -> Day {
    let profile = use_profile();
    let ticked = use_state_eq(|| profile.clock.day());
    let tick = ticked.setter();
    let now = profile.clock.day();
    use_effect_with((), move |()| {
        let ticking = Interval::new(TICK_MS, move || tick.set(profile.clock.day()));
        move || drop(ticking)
    });
    now
}
