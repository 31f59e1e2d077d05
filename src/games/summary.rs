//! A short description of any game, which is all that lists, statistics and a class's table use.

use super::Settings;
use crate::rules::{Status, campaign::Verdict};

/// A game that goes on record once it is over.
pub(crate) trait Recordable {
    fn summary(&self) -> Summary;

    fn method(&self) -> Method;
}

/// How many guesses used all that the earlier answers had told. It tells reasoning from luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Method {
    reasoned: usize,
    /// The guesses that could have been reasoned or not.
    counted: usize,
}

impl Method {
    pub(super) fn count_guess(&mut self, is_reasoned: bool) {
        self.counted += 1;
        self.reasoned += usize::from(is_reasoned);
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.counted += other.counted;
        self.reasoned += other.reasoned;
    }

    /// The share of reasoned guesses, rounded. There is none if no guess was counted.
    pub(crate) fn percent(self) -> Option<usize> {
        (100 * self.reasoned + self.counted / 2).checked_div(self.counted)
    }
}

/// A game or a match, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) settings: Settings,
    pub(crate) outcome: Outcome,
    /// One per secret, in order.
    pub(crate) rounds: Vec<RoundSummary>,
    /// The points so far, in a game that has any.
    pub(crate) score: Option<u64>,
    pub(crate) used_help: bool,
    /// The most tries that a secret ordinarily takes.
    pub(crate) usual_tries: usize,
}

/// How the search for one secret stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoundSummary {
    pub(crate) status: Status,
    pub(crate) guesses: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Unfinished,
    Found { tries: usize },
    Missed,
    Match { verdict: Verdict, score: u64 },
    AbandonedMatch,
}

impl Summary {
    /// The summary of a game with one secret, played without help.
    pub(super) fn of_round(settings: Settings, round: RoundSummary, usual_tries: usize) -> Self {
        let outcome = match round.status {
            Status::Playing => Outcome::Unfinished,
            Status::Won => Outcome::Found { tries: round.guesses },
            Status::Lost => Outcome::Missed,
        };
        Self { settings, outcome, rounds: vec![round], score: None, used_help: false, usual_tries }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }

    pub(crate) fn guesses(&self) -> usize {
        self.rounds.iter().map(|round| round.guesses).sum()
    }

    /// The tries that each secret took, for those that were found.
    pub(crate) fn found_in(&self) -> impl Iterator<Item = usize> {
        self.rounds.iter().filter(|round| round.status == Status::Won).map(|round| round.guesses)
    }
}

impl Outcome {
    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Found { .. } | Self::Match { verdict: Verdict::Victory, .. })
    }
}
