//! The numbers that a secret can be, and how answers narrow them.

use std::ops::RangeInclusive;

use super::{Answer, Row};
use crate::rules::Chance;

/// Whole numbers from a minimum to a maximum inclusive; never empty. The default is 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Range {
    min: i32,
    max: i32,
}

/// Why a game cannot have these settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    /// A bound is outside [`Range::BOUNDS`].
    #[error("a bound is beyond a billion")]
    BoundTooLarge,
    /// The minimum is not below the maximum.
    #[error("the minimum is not below the maximum")]
    MinNotBelowMax,
    /// The limit is outside [`super::Settings::LIMITS`].
    #[error("not 1 to 99 tries")]
    Limit,
    /// The dodger cannot be beaten in fewer tries than these, and the limit is lower.
    #[error("fewer tries than the {0} that the dodger takes")]
    LimitBelowPar(u32),
}

impl Default for Range {
    fn default() -> Self {
        Self { min: 1, max: 100 }
    }
}

impl Range {
    /// What a minimum or a maximum may be.
    pub const BOUNDS: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;

    /// A range to play on, which has two numbers or more.
    pub fn new(min: i32, max: i32) -> Result<Self, SettingsError> {
        if !Self::BOUNDS.contains(&min) || !Self::BOUNDS.contains(&max) {
            Err(SettingsError::BoundTooLarge)
        } else if min >= max {
            Err(SettingsError::MinNotBelowMax)
        } else {
            Ok(Self { min, max })
        }
    }

    /// From 0 to `max`, which is brought within what a range allows.
    pub(crate) fn from_zero_to(max: u32) -> Self {
        Self { min: 0, max: max.clamp(1, Self::BOUNDS.end().unsigned_abs()) as i32 }
    }

    /// The smallest number.
    pub fn lowest(self) -> i32 {
        self.min
    }

    /// The largest number.
    pub fn highest(self) -> i32 {
        self.max
    }

    pub(crate) fn has_negatives(self) -> bool {
        self.min < 0
    }

    /// The numbers, as the standard library's range.
    pub fn numbers(self) -> RangeInclusive<i32> {
        self.min..=self.max
    }

    /// How many numbers there are.
    pub fn count(self) -> u32 {
        self.max.abs_diff(self.min) + 1
    }

    /// The middle, rounded towards minus infinity.
    pub fn middle(self) -> i32 {
        (self.min + self.max).div_euclid(2)
    }

    /// Whether `guess` is the middle, or either of the two middles of an even count.
    pub(crate) fn is_halved_by(self, guess: i32) -> bool {
        guess.abs_diff(self.min).abs_diff(guess.abs_diff(self.max)) <= 1
    }

    /// A uniform draw.
    pub fn draw(self, chance: &mut dyn Chance) -> i32 {
        self.min + chance.up_to((self.count() - 1).into()) as i32
    }

    /// The numbers that fit `rows`, if any do.
    pub fn narrowed(self, rows: &[Row]) -> Option<Self> {
        rows.iter().try_fold(self, |Self { min, max }, row| {
            let (min, max) = match row.answer {
                Answer::Found => (min.max(row.guess), max.min(row.guess)),
                Answer::Lower => (min, max.min(row.guess - 1)),
                Answer::Higher => (min.max(row.guess + 1), max),
            };
            (min <= max).then_some(Self { min, max })
        })
    }

    /// The guesses that halving makes to find `secret`; it stops short if `secret` is outside.
    pub fn halving(self, secret: i32) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        while rows.last().is_none_or(|row| row.answer != Answer::Found)
            && let Some(left) = self.narrowed(&rows)
        {
            let guess = left.middle();
            rows.push(Row { guess, answer: Answer::of(secret, guess) });
        }
        rows
    }

    /// How many guesses halving needs at worst.
    pub fn worst_case(self) -> u32 {
        self.count().ilog2() + 1
    }
}
