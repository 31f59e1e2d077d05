//! A whole number in JSON.

use serde::{Deserialize, Serialize};

/// A whole number that every JSON reader keeps exact. Some tools save 6 as `6.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Whole(i64);

impl Whole {
    const MAX: i64 = (1 << 53) - 1;

    /// The number, if it fits its type.
    pub(crate) fn get<T: TryFrom<i64>>(self) -> Option<T> {
        self.0.try_into().ok()
    }

    /// A count or a time. Nothing that the games can reach is too large.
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
        is_whole.then_some(Self(number as i64)).ok_or("not a whole number")
    }
}
