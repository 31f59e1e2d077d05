//! The figures of one pupil's row.

use super::PupilGame;
use crate::games::{Kind, RoundSummary};

/// What one pupil's games add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// In order. A round is missing if the pupil's games did not all arrive.
    pub(super) rounds: Vec<Option<RoundSummary>>,
    pub(crate) won: usize,
    pub(crate) guesses: usize,
    reasoned_guesses: usize,
    /// A campaign's.
    pub(crate) score: u64,
    pub(crate) used_help: bool,
    pub(crate) won_at_first_guess: bool,
}

impl Tally {
    /// `games` are in order, with one at most for each place in the challenge.
    pub(super) fn of(games: &[&PupilGame]) -> Self {
        let mut tally = Self::default();
        for PupilGame { index, game, .. } in games {
            let Some(summary) = game.summary() else { continue };
            tally.won += summary.found_in().count();
            tally.guesses += summary.guesses();
            tally.reasoned_guesses += game.reasoned_guesses();
            tally.score += summary.score.unwrap_or(0);
            tally.used_help |= summary.used_help;
            // A puzzle gives its clues from the start, so its first answer owes nothing to luck.
            tally.won_at_first_guess |=
                game.kind() != Kind::Puzzle && summary.found_in().any(|tries| tries == 1);
            tally.rounds.resize(*index, None);
            tally.rounds.extend(summary.rounds.into_iter().map(Some));
        }
        tally
    }

    /// The share of the guesses that were reasoned, in whole percent.
    pub(crate) fn method(&self) -> usize {
        (100 * self.reasoned_guesses + self.guesses / 2).checked_div(self.guesses).unwrap_or(0)
    }
}
