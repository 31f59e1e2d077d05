//! A run: one match after another.

use super::{Level, Match, Move, MoveError, Phase, Standing};
use crate::rules::Chance;

/// The current match and, once it is complete, the purchases that belong to the next one.
///
/// Earlier matches are not kept, because each match records what it opened with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    current: Match,
    upcoming: Option<Match>,
}

impl Run {
    /// A run that waits for its first secret.
    pub fn new(level: Level) -> Self {
        Self::resume(Match::first(level))
    }

    /// The run that `current` is part of.
    pub fn resume(current: Match) -> Self {
        Self { upcoming: current.following(), current }
    }

    /// Makes a move. After a complete match, a drawn secret opens the next match.
    pub fn play(&mut self, next: Move) -> Result<Phase, MoveError> {
        match &mut self.upcoming {
            Some(upcoming) => {
                if upcoming.play(next)? == Phase::Playing {
                    *self = Self::resume(upcoming.clone());
                }
            }
            None => {
                self.current.play(next)?;
                self.upcoming = self.current.following();
            }
        }
        Ok(self.current.phase())
    }

    /// Opens the next round, of this match or of the next, on a secret drawn from `chance`.
    pub fn next_round(&mut self, chance: &mut dyn Chance) -> Result<Phase, MoveError> {
        self.play(Move::Draw(self.standing().range().draw(chance)))
    }

    /// The match being played, or the one that just ended.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// The purchases made since the current match ended.
    pub fn late_moves(&self) -> &[Move] {
        self.upcoming.as_ref().map_or(&[], Match::moves)
    }

    /// The score, `n_max` and lives, with every purchase counted.
    pub fn standing(&self) -> Standing {
        self.upcoming.as_ref().unwrap_or(&self.current).standing()
    }

    /// Whether a guess was made in any of its matches.
    pub fn is_begun(&self) -> bool {
        self.current.is_begun() || self.current.number() > 1
    }
}
