//! The figures of one pupil's row.

use super::PupilGame;
use crate::games::{Kind, Method, RoundSummary};

/// What one pupil's games add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// In order. A round is missing if the pupil's games did not all arrive.
    pub(super) rounds: Vec<Option<RoundSummary>>,
    pub(crate) won: usize,
    pub(crate) guesses: usize,
    method: Method,
    /// Only a campaign has a score.
    pub(crate) score: u64,
    pub(crate) used_help: bool,
    pub(crate) won_at_first_guess: bool,
}

impl Tally {
    /// `games` are in order, with one at most for each round of the challenge.
    pub(super) fn of(games: &[&PupilGame]) -> Self {
        let mut tally = Self::default();
        for PupilGame { index, game, .. } in games {
            let Some(summary) = game.summary() else { continue };
            tally.won += summary.found_in().count();
            tally.guesses += summary.guesses();
            tally.method.add(game.method());
            tally.score += summary.score.unwrap_or(0);
            tally.used_help |= summary.used_help;
            // A puzzle gives its clues from the start, so its first answer owes nothing to luck.
            if game.kind() != Kind::Puzzle && summary.found_in().any(|tries| tries == 1) {
                tally.won_at_first_guess = true;
            }
            tally.rounds.resize(*index, None);
            tally.rounds.extend(summary.rounds.into_iter().map(Some));
        }
        tally
    }

    /// The share of the guesses that were reasoned, in percent, if there was any guess to count.
    pub(crate) fn method(&self) -> Option<usize> {
        self.method.percent()
    }
}
