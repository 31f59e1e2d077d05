//! A whole number in JSON.

use serde::{Deserialize, Serialize};

/// A whole number small enough for every JSON reader to keep it exact.
///
/// It is read as a decimal number, because some tools rewrite `6` as `6.0` when they save a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Whole(i64);

impl Whole {
    const MAX: i64 = (1 << 53) - 1;

    /// The number as a `T`, if it fits in one.
    pub(crate) fn get<T: TryFrom<i64>>(self) -> Option<T> {
        self.0.try_into().ok()
    }

    /// Converts a count or a time. No game can reach one that is too large.
    pub(crate) fn of(number: impl TryInto<i64>) -> Self {
        Self(number.try_into().unwrap_or(Self::MAX))
    }
}

impl From<i64> for Whole {
    fn from(number: i64) -> Self {
        Self(number)
    }
}

impl TryFrom<f64> for Whole {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let is_whole = number.fract() == 0.0 && number.abs() <= Self::MAX as f64;
        if is_whole { Ok(Self(number as i64)) } else { Err("not a whole number") }
    }
}
