//! What a run carries from round to round: the score, `n_max` and bought lives.

use super::{Item, Level, ROUNDS_PER_MATCH, Settlement, ShopError, round};
use crate::rules::mystery::{Range, Settings};

/// The score, `n_max` and bought lives. The default is how a run opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    score: u64,
    n_max: u32,
    /// `lives[i]` says whether a bought life lasts `i + 1` more rounds. The shop sells one life per
    /// visit, so two lives never end in the same round.
    lives: [bool; ROUNDS_PER_MATCH],
}

/// No run can reach this standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("impossible standing")]
pub struct StandingError;

impl Default for Standing {
    fn default() -> Self {
        Self { score: 0, n_max: 100, lives: [false; ROUNDS_PER_MATCH] }
    }
}

impl Standing {
    /// Where `n_max` stops.
    pub const MAX_N_MAX: u32 = round::MAX_N_MAX;
    /// Where the score stops: the largest whole number that every JSON reader keeps exact.
    pub const MAX_SCORE: u64 = (1 << 53) - 1;
    /// A shrink takes off `n_max / 4`, which is 0 for this value, so `n_max` never goes lower.
    const MIN_N_MAX: u32 = 3;

    /// A standing with, for each bought life, the number of rounds that it still lasts.
    pub fn new(score: u64, n_max: u32, lives: &[usize]) -> Result<Self, StandingError> {
        let standing =
            Self { score, n_max, lives: std::array::from_fn(|index| lives.contains(&(index + 1))) };
        let reachable = score <= Self::MAX_SCORE
            && (Self::MIN_N_MAX..=Self::MAX_N_MAX).contains(&n_max)
            && standing.lives().count() == lives.len();
        if reachable { Ok(standing) } else { Err(StandingError) }
    }

    /// The points in hand.
    pub fn score(self) -> u64 {
        self.score
    }

    /// The largest number that the next secret can be.
    pub fn n_max(self) -> u32 {
        self.n_max
    }

    /// For each bought life, the number of rounds that it still lasts.
    pub fn lives(self) -> impl Iterator<Item = usize> {
        (1..).zip(self.lives).filter_map(|(rounds, is_bought)| is_bought.then_some(rounds))
    }

    /// How many tries the next round has.
    pub fn tries(self, level: Level) -> usize {
        level.tries() + self.lives().count()
    }

    /// What the next secret can be.
    pub(crate) fn range(self) -> Range {
        Range::from_zero_to(self.n_max)
    }

    /// The range and the tries of the next round.
    pub fn round_settings(self, level: Level) -> Settings {
        Settings::limited(self.range(), self.tries(level))
    }

    /// The standing once `item` is paid for.
    pub fn after_buying(self, item: Item) -> Result<Self, ShopError> {
        let bought = self.with(item)?;
        let score = self.score.checked_sub(item.price(self.n_max)).ok_or(ShopError::TooDear)?;
        Ok(Self { score, ..bought })
    }

    /// The standing with what `item` brings, before paying.
    pub(super) fn with(mut self, item: Item) -> Result<Self, ShopError> {
        match item {
            Item::Life if self.has_new_life() => return Err(ShopError::OneLifePerVisit),
            Item::Life => self.lives[ROUNDS_PER_MATCH - 1] = true,
            Item::Shrink if self.n_max <= Self::MIN_N_MAX => return Err(ShopError::TooSmall),
            Item::Shrink => self.n_max -= self.n_max / 4,
        }
        Ok(self)
    }

    /// Whether a life was bought since the last round.
    pub(super) fn has_new_life(self) -> bool {
        self.lives[ROUNDS_PER_MATCH - 1]
    }

    /// The standing after a round: its points are added, and each life has one round less to go.
    pub(super) fn after_round(self, settlement: Settlement) -> Self {
        Self {
            score: (self.score + settlement.points()).min(Self::MAX_SCORE),
            n_max: settlement.next_n_max(),
            lives: std::array::from_fn(|index| self.lives.get(index + 1) == Some(&true)),
        }
    }
}
