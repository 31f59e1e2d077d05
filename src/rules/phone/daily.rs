//! The number of the day. Its recipe is a promise: the same for everyone, for ever.

use super::{Game, Length, Number, Rule, Settings};
use crate::rules::{Date, SplitMix64};

/// Why a date has no number to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DailyError {
    /// The date is before [`Date::FIRST_DAILY`].
    #[error("before the first number of the day")]
    TooEarly,
    /// The date is still to come.
    #[error("in the future")]
    Future,
}

/// The number of `date`: eight digits from [`SplitMix64`], seeded with the date as `YYYYMMDD`.
pub fn daily_number(date: Date) -> Number {
    let seed = date.year() * 10_000 + date.month() * 100 + date.day();
    Number::draw(Length::STANDARD, &mut SplitMix64::new(seed.into()))
}

/// Checks that the number of `date` can be played on `today`.
///
/// Today's always can, so a device with a wrong clock still gets a game.
pub fn playable_daily(date: Date, today: Date) -> Result<Date, DailyError> {
    if date > today {
        Err(DailyError::Future)
    } else if date < Date::FIRST_DAILY && date != today {
        Err(DailyError::TooEarly)
    } else {
        Ok(date)
    }
}

impl Game {
    /// The game of `date`.
    ///
    /// Everyone plays it under [`Rule::Counted`]. Careful play wins 96% of games under that rule,
    /// and only 75% under [`Rule::Bac`], where a streak would be a matter of luck.
    pub fn daily(date: Date) -> Self {
        Self::on(Settings::default().with_rule(Rule::Counted), daily_number(date))
    }

    /// Whether this is the game of `date`, under either rule: a day that was begun when players
    /// could choose [`Rule::Bac`] keeps it.
    pub(crate) fn is_daily_of(&self, date: Date) -> bool {
        let daily = Self::daily(date);
        self.secret() == daily.secret()
            && self.settings().with_rule(Rule::Counted) == daily.settings()
    }
}
