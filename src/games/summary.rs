//! All that lists, statistics and records know of a game.

use super::{Kind, Slot};
use crate::rules::{Status, campaign::Verdict};

/// A game, as the rest of the app sees it.
pub(crate) trait Overview {
    fn slot(&self) -> Slot;

    /// Whether there is something to come back to.
    fn is_resumable(&self) -> bool;

    /// How far on it is. Of two copies of one game, the one with more moves is kept.
    fn move_count(&self) -> usize;

    /// How it ended, if it has, and if it is of a kind that goes on record.
    fn summary(&self) -> Option<Summary>;
}

/// A finished game or match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) kind: Kind,
    pub(crate) outcome: Outcome,
    /// The tries that each secret took, for those that were found.
    pub(crate) found_in: Vec<usize>,
    pub(crate) used_help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found { tries: usize },
    Missed,
    Match { verdict: Verdict, score: u64 },
    AbandonedMatch,
}

impl Summary {
    /// The summary of a game with one secret, once its `status` is an end.
    pub(super) fn of_secret(kind: Kind, status: Status, tries: usize) -> Option<Self> {
        let (outcome, found_in) = match status {
            Status::Playing => return None,
            Status::Won => (Outcome::Found { tries }, vec![tries]),
            Status::Lost => (Outcome::Missed, Vec::new()),
        };
        Some(Self { kind, outcome, found_in, used_help: false })
    }
}

impl Outcome {
    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Found { .. } | Self::Match { verdict: Verdict::Victory, .. })
    }
}
