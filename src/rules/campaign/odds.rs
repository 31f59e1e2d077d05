//! What an item is worth: the chance of winning the next round.

use super::{Item, Level, ShopError, Standing};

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

    /// Whether perfect play always wins.
    pub fn is_sure(self) -> bool {
        self.percent() == 100
    }

    /// The chance to the nearest per cent, except that only a sure win is 100.
    pub fn percent(self) -> u64 {
        let reachable = (1_u64 << self.tries) - 1;
        let secrets = u64::from(self.n_max) + 1;
        if reachable >= secrets { 100 } else { ((100 * reachable + secrets / 2) / secrets).min(99) }
    }
}

impl Item {
    /// The odds of the next round with this item, if it is on sale.
    pub fn odds(self, standing: Standing, level: Level) -> Result<Odds, ShopError> {
        standing.with(self).map(|standing| Odds::of(standing, level))
    }
}
