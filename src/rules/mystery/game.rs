//! A game in which the player guesses the mystery number.

use std::ops::RangeInclusive;

use super::{Answer, Range, Row, SettingsError};
use crate::rules::{Chance, Status};

/// A range, and perhaps a limit of tries. The default is 1 to 100 with no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Settings {
    range: Range,
    limit: Option<usize>,
}

impl Settings {
    /// What a limit may be.
    pub const LIMITS: RangeInclusive<usize> = 1..=99;

    /// Settings for a secret in `range`, to be found in `limit` tries.
    pub fn new(range: Range, limit: Option<usize>) -> Result<Self, SettingsError> {
        if limit.is_some_and(|limit| !Self::LIMITS.contains(&limit)) {
            return Err(SettingsError::Limit);
        }
        Ok(Self { range, limit })
    }

    /// Settings with a limit of `tries`, which is brought within [`Self::LIMITS`].
    pub(crate) fn limited(range: Range, tries: usize) -> Self {
        Self { range, limit: Some(tries.clamp(*Self::LIMITS.start(), *Self::LIMITS.end())) }
    }

    /// What the secret can be.
    pub fn range(self) -> Range {
        self.range
    }

    /// How many guesses the player has, if they are limited.
    pub fn limit(self) -> Option<usize> {
        self.limit
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The number is not in this range.
    #[error("outside the range")]
    Outside(Range),
    /// The move was already made, or needs another one first.
    #[error("out of turn")]
    OutOfTurn,
}

/// A secret, and the guesses made to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    secret: i32,
    rows: Vec<Row>,
    given_up: bool,
}

impl Game {
    /// A game to find `secret`, which must be in the range.
    pub fn new(settings: Settings, secret: i32) -> Result<Self, MoveError> {
        let game = Self { settings, secret, rows: Vec::new(), given_up: false };
        game.check_in_range(secret)?;
        Ok(game)
    }

    /// A game to find a number drawn from `chance`.
    pub fn draw(settings: Settings, chance: &mut dyn Chance) -> Self {
        Self { settings, secret: settings.range.draw(chance), rows: Vec::new(), given_up: false }
    }

    /// Spends a try on `guess`, and returns its answer.
    pub fn guess(&mut self, guess: i32) -> Result<Answer, MoveError> {
        self.check_playing()?;
        self.check_in_range(guess)?;
        let answer = Answer::of(self.secret, guess);
        self.rows.push(Row { guess, answer });
        Ok(answer)
    }

    /// Ends a begun game as lost.
    pub fn give_up(&mut self) -> Result<(), MoveError> {
        self.check_playing()?;
        if self.rows.is_empty() {
            return Err(MoveError::OutOfTurn);
        }
        self.given_up = true;
        Ok(())
    }

    fn check_playing(&self) -> Result<(), MoveError> {
        if self.status().is_over() { Err(MoveError::Over) } else { Ok(()) }
    }

    fn check_in_range(&self, number: i32) -> Result<(), MoveError> {
        let range = self.settings.range;
        range.numbers().contains(&number).then_some(()).ok_or(MoveError::Outside(range))
    }

    /// The game's settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The number to find. A page shows it only once the game is over.
    pub fn secret(&self) -> i32 {
        self.secret
    }

    /// Every guess with its answer, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.rows.last().is_some_and(|row| row.answer == Answer::Found) {
            Status::Won
        } else if self.given_up || self.tries_left() == Some(0) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Whether giving up would lose something.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.rows.is_empty() && !self.status().is_over()
    }

    /// Whether the player gave up.
    pub fn is_given_up(&self) -> bool {
        self.given_up
    }

    /// How many guesses remain, if they are limited.
    pub fn tries_left(&self) -> Option<usize> {
        self.settings.limit.map(|limit| limit - self.rows.len())
    }

    /// Whether the last guess had been made before.
    pub fn repeats_a_guess(&self) -> bool {
        self.rows.split_last().is_some_and(|(last, earlier)| earlier.contains(last))
    }
}
