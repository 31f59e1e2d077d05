//! Levels, and what a round pays.

/// How hard the rounds are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// « facile »
    #[default]
    Easy,
    /// « moyen »
    Medium,
    /// « difficile »
    Hard,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// How many tries a round has at this level, before any bought life.
    pub fn tries(self) -> usize {
        match self {
            Self::Easy => 8,
            Self::Medium => 6,
            Self::Hard => 4,
        }
    }
}

/// A won round pays `n_max` for each try that was not used, so nothing on the last try.
pub fn win_points(tries_not_used: usize, n_max: u32) -> u64 {
    (tries_not_used as u64).saturating_mul(n_max.into())
}

/// A lost round pays `n_max`, less the distance from the last guess to the secret.
pub fn loss_points(secret: i32, last_guess: i32, n_max: u32) -> u64 {
    n_max.saturating_sub(secret.abs_diff(last_guess)).into()
}
