//! All that lists, statistics and records know of a game.

use super::Slot;
use crate::challenge;
use crate::rules::{
    Status,
    campaign::{Level, Verdict},
    mystery,
    phone::{self, Rule},
    puzzle::Grade,
};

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

/// Games that can be compared: the same game with the same settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Daily(Rule),
    Phone(phone::Settings),
    Mystery(mystery::Settings),
    Campaign(Level),
    Puzzle(Grade),
    Challenge(challenge::Settings),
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

impl Kind {
    /// A challenge has no statistics: whoever set it chose the number.
    pub(crate) fn has_statistics(self) -> bool {
        !matches!(self, Self::Challenge(_))
    }

    /// The most tries that an ordinary game takes, for a kind that has statistics.
    pub(crate) fn usual_tries(self) -> usize {
        const HALVING_A_HUNDRED: usize = 7;
        const A_FEW_SLIPS: usize = 3;
        match self {
            Self::Daily(_) => phone::Settings::default().tries(),
            Self::Phone(settings) => settings.tries(),
            Self::Challenge(_) => 0,
            Self::Mystery(settings) => {
                settings.limit().unwrap_or(usize::MAX).min(HALVING_A_HUNDRED)
            }
            Self::Campaign(level) => level.tries(),
            Self::Puzzle(_) => A_FEW_SLIPS,
        }
    }
}

impl Outcome {
    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Found { .. } | Self::Match { verdict: Verdict::Victory, .. })
    }
}
