//! How a class did: its finished rounds, by the guesses that they took.

use std::ops::RangeInclusive;

use crate::{games::RoundSummary, rules::Status};

/// If more bars were needed, each stands for a range of guesses, such as 1 to 10.
const MAX_BARS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Histogram {
    /// From one guess to the most that a won round took.
    pub(crate) won: Vec<Bar>,
    pub(crate) lost: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub(crate) guesses: RangeInclusive<usize>,
    pub(crate) rounds: usize,
}

impl Histogram {
    pub(super) fn of(rounds: &[RoundSummary]) -> Self {
        let ended = |status| rounds.iter().filter(move |round| round.status == status);
        let most = ended(Status::Won).map(|round| round.guesses).max().unwrap_or(0);
        let width = most.div_ceil(MAX_BARS).max(1);
        let bar = |first| {
            let guesses = first..=first + width - 1;
            let rounds = ended(Status::Won).filter(|round| guesses.contains(&round.guesses));
            Bar { rounds: rounds.count(), guesses }
        };
        Self {
            won: (1..=most).step_by(width).map(bar).collect(),
            lost: ended(Status::Lost).count(),
        }
    }
}
