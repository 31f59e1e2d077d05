//! A game in which the player guesses the mystery number.

use super::{Answer, Range, Row, Settings, dodger};
use crate::rules::{Chance, Status};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The opponent's number. The dodger has none.
    chosen: Option<i32>,
    rows: Vec<Row>,
    given_up: bool,
}

impl Game {
    /// A game to find `secret`, which must be in the range. The dodger makes no use of it.
    pub fn new(settings: Settings, secret: i32) -> Result<Self, MoveError> {
        let game = Self::unchecked(settings, secret);
        game.check_in_range(secret)?;
        Ok(game)
    }

    /// A game to find a number drawn from `chance`.
    pub fn draw(settings: Settings, chance: &mut dyn Chance) -> Self {
        Self::unchecked(settings, settings.range().draw(chance))
    }

    fn unchecked(settings: Settings, secret: i32) -> Self {
        let chosen = (!settings.has_dodger()).then_some(secret);
        Self { settings, chosen, rows: Vec::new(), given_up: false }
    }

    /// Spends a try on `guess`, and returns its answer.
    pub fn guess(&mut self, guess: i32) -> Result<Answer, MoveError> {
        self.check_playing()?;
        self.check_in_range(guess)?;
        let answer = match self.chosen {
            Some(secret) => Answer::of(secret, guess),
            None => dodger::answer(self.left(), guess),
        };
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
        let range = self.settings.range();
        if range.numbers().contains(&number) { Ok(()) } else { Err(MoveError::Outside(range)) }
    }

    /// The game's settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The number to find. A page shows it only once the game is over. The dodger's is the lowest
    /// that its answers leave, which is not one that it chose: see [`Self::undecided`].
    pub fn secret(&self) -> i32 {
        self.chosen.unwrap_or_else(|| self.left().lowest())
    }

    /// In a game against the dodger, the numbers that are still possible, if there are several.
    pub fn undecided(&self) -> Option<Range> {
        Some(self.left()).filter(|left| self.chosen.is_none() && left.count() > 1)
    }

    /// The numbers that fit the answers so far. The answers are honest, so there is always one.
    fn left(&self) -> Range {
        self.settings.range().narrowed(&self.rows).unwrap_or(self.settings.range())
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

    /// Whether a guess was made and the game has not ended.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.rows.is_empty() && !self.status().is_over()
    }

    /// Whether the player gave up.
    pub fn is_given_up(&self) -> bool {
        self.given_up
    }

    /// How many guesses remain, if they are limited.
    pub fn tries_left(&self) -> Option<usize> {
        self.settings.limit().map(|limit| limit - self.rows.len())
    }

    /// Whether the last guess had been made before.
    pub fn repeats_a_guess(&self) -> bool {
        self.rows.split_last().is_some_and(|(last, earlier)| earlier.contains(last))
    }
}
