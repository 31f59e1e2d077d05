//! What points can buy, and what it is worth.

use super::{Level, Standing};

/// Something for sale between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// One more try in each of the next [`super::ROUNDS_PER_MATCH`] rounds.
    Life,
    /// A quarter off `n_max`.
    Shrink,
}

/// Why a purchase was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShopError {
    /// The price is above the score.
    #[error("not enough points")]
    TooDear,
    /// A life was already bought at this visit; without this rule lives would pay for themselves.
    #[error("one life per visit")]
    OneLifePerVisit,
    /// A shrink would change nothing.
    #[error("the range cannot shrink")]
    TooSmall,
}

impl Item {
    /// The price, in points.
    pub fn price(self, n_max: u32) -> u64 {
        let n_max = u64::from(n_max);
        match self {
            Self::Life => n_max + n_max / 2,
            Self::Shrink => 10 * n_max,
        }
    }

    /// The odds of the next round with this item, if it is on sale.
    pub fn odds(self, standing: Standing, level: Level) -> Result<Odds, ShopError> {
        standing.with(self).map(|standing| Odds::of(standing, level))
    }
}

/// The chance that perfect play wins a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    tries: usize,
    n_max: u32,
}

impl Odds {
    /// The odds of the round that follows `standing`.
    pub fn of(standing: Standing, level: Level) -> Self {
        Self { tries: standing.tries(level), n_max: standing.n_max() }
    }

    /// The round's tries.
    pub fn tries(self) -> usize {
        self.tries
    }

    /// The round's `n_max`.
    pub fn n_max(self) -> u32 {
        self.n_max
    }

    /// The chance to the nearest per cent, except that only a sure win is 100.
    pub fn percent(self) -> u64 {
        let reachable = (1_u64 << self.tries) - 1;
        let secrets = u64::from(self.n_max) + 1;
        if reachable >= secrets { 100 } else { ((100 * reachable + secrets / 2) / secrets).min(99) }
    }
}
