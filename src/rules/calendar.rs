//! Calendar dates with no time of day, so that clock changes cannot skip or repeat one.

use std::{fmt, str::FromStr};

/// A day of the Gregorian calendar, in the years 1 to 9999.
///
/// ```
/// use devinettes::rules::Date;
///
/// let eve: Date = "2026-12-31".parse()?;
/// assert_eq!(eve.next().map(|day| day.to_string()).as_deref(), Some("2027-01-01"));
/// # Ok::<(), devinettes::rules::DateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

/// The calendar has no such day, or it is not written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date")]
pub struct DateError;

impl Date {
    /// The first day that has a number of the day.
    pub const FIRST_DAILY: Self = Self { year: 2026, month: 12, day: 1 };

    /// The day `day` of the month `month`, both counted from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, DateError> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        if exists { Ok(Self { year, month, day }) } else { Err(DateError) }
    }

    /// The year.
    pub fn year(self) -> u32 {
        self.year
    }

    /// The month, from 1 for January.
    pub fn month(self) -> u32 {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u32 {
        self.day
    }

    /// The next day. The last day of the year 9999 has none.
    pub fn next(self) -> Option<Self> {
        Self::new(self.year, self.month, self.day + 1).ok().or_else(|| self.next_month())
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> u32 {
        let years = self.year - 1;
        let leap_days = years / 4 - years / 100 + years / 400;
        let months: u32 = (1..self.month).map(|month| days_in_month(self.year, month)).sum();
        // The first day of year 1 was a Monday.
        (years * 365 + leap_days + months + self.day - 1) % 7
    }

    pub(crate) fn previous(self) -> Option<Self> {
        let last_month = || self.previous_month()?.days_of_month().last();
        Self::new(self.year, self.month, self.day - 1).ok().or_else(last_month)
    }

    pub(crate) fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    pub(crate) fn days_of_month(self) -> impl Iterator<Item = Self> {
        (1..=days_in_month(self.year, self.month)).map(move |day| Self { day, ..self })
    }

    pub(crate) fn next_month(self) -> Option<Self> {
        Self::new(self.year, self.month + 1, 1).or(Self::new(self.year + 1, 1, 1)).ok()
    }

    pub(crate) fn previous_month(self) -> Option<Self> {
        Self::new(self.year, self.month - 1, 1).or(Self::new(self.year - 1, 12, 1)).ok()
    }
}

fn days_in_month(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let field = |places| text.get(places).and_then(|s: &str| s.parse().ok()).ok_or(DateError);
        let date = Self::new(field(0..4)?, field(5..7)?, field(8..10)?)?;
        // Only one spelling is a date: a link that was cut short must not open another day.
        if date.to_string() == text { Ok(date) } else { Err(DateError) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_turn_over_the_year_in_both_directions() {
        let january = Date::new(2027, 1, 31).unwrap();
        assert_eq!(january.previous_month(), Some(Date::FIRST_DAILY));
        assert_eq!(Date::FIRST_DAILY.next_month(), Some(january.first_of_month()));
        assert_eq!(january.days_of_month().last(), Some(january));
        assert_eq!(Date::new(1, 1, 1).unwrap().previous_month(), None);
    }
}
