//! The number of the day, its calendar and its streaks.

mod calendar;
mod page;
mod streaks;

pub(super) use page::{DailyPage, Today};
