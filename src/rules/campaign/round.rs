//! A round: one mystery game, and the arithmetic of its end.

use super::{loss_points, win_points};
use crate::rules::{Status, mystery};

pub(super) const MAX_N_MAX: u32 = 1_000_000_000;

/// One mystery game within a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) game: mystery::Game,
}

/// What a finished round pays, with the terms of the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settlement {
    /// The secret was found.
    Won {
        /// The tries that remained.
        tries_not_used: usize,
        /// The round's `n_max`.
        n_max: u32,
    },
    /// The tries ran out.
    Lost {
        /// The number that was to be found.
        secret: i32,
        /// The guess that the points are measured from.
        last_guess: i32,
        /// The round's `n_max`, before the penalty.
        n_max: u32,
    },
}

impl Round {
    /// The round's game.
    pub fn game(&self) -> &mystery::Game {
        &self.game
    }

    /// What the round pays, once it is over.
    pub fn settlement(&self) -> Option<Settlement> {
        let game = &self.game;
        let n_max = game.settings().range().highest().unsigned_abs();
        match game.status() {
            Status::Playing => None,
            Status::Won => Some(Settlement::Won { tries_not_used: game.tries_left()?, n_max }),
            Status::Lost => {
                let last_guess = game.rows().last()?.guess();
                Some(Settlement::Lost { secret: game.secret(), last_guess, n_max })
            }
        }
    }
}

impl Settlement {
    /// What is added to the score.
    pub fn points(self) -> u64 {
        match self {
            Self::Won { tries_not_used, n_max } => win_points(tries_not_used, n_max),
            Self::Lost { secret, last_guess, n_max } => loss_points(secret, last_guess, n_max),
        }
    }

    /// The next round's `n_max`, before any purchase.
    pub(crate) fn next_n_max(self) -> u32 {
        let (Self::Won { n_max, .. } | Self::Lost { n_max, .. }) = self;
        n_max + self.penalty()
    }

    /// What is then added to `n_max`: a fifth after a loss, up to [`super::Standing::MAX_N_MAX`].
    pub fn penalty(self) -> u32 {
        match self {
            Self::Won { .. } => 0,
            Self::Lost { n_max, .. } => (n_max / 5).min(MAX_N_MAX.saturating_sub(n_max)),
        }
    }
}
