//! The number of the day and its calendar.

mod calendar;
mod page;
#[cfg(test)]
mod tests;

pub(super) use calendar::Calendar;
pub(super) use page::{DailyPage, Today};
