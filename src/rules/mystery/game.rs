//! A game in which the player guesses the mystery number.

use std::ops::RangeInclusive;

use super::{Answer, Range, Row, SettingsError, dodger};
use crate::rules::{Chance, Status};

/// A range, perhaps a limit of tries, and the opponent. The default is 1 to 100 with no limit,
/// against one who chooses a number and keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Settings {
    range: Range,
    limit: Option<usize>,
    dodger: bool,
}

impl Settings {
    /// What a limit may be.
    pub const LIMITS: RangeInclusive<usize> = 1..=99;

    /// Settings for a secret in `range`, to be found in `limit` tries.
    pub fn new(range: Range, limit: Option<usize>) -> Result<Self, SettingsError> {
        if limit.is_some_and(|limit| !Self::LIMITS.contains(&limit)) {
            return Err(SettingsError::Limit);
        }
        Ok(Self { range, limit, dodger: false })
    }

    /// Settings with a limit of `tries`, which is brought within [`Self::LIMITS`].
    pub(crate) fn limited(range: Range, tries: usize) -> Self {
        let limit = Some(tries.clamp(*Self::LIMITS.start(), *Self::LIMITS.end()));
        Self { range, limit, dodger: false }
    }

    /// The same settings against the opponent who dodges, unless the limit leaves no way to win.
    ///
    /// The dodger chooses no number: each of its answers keeps as many as it can. Halving beats it
    /// in [`Range::worst_case`] guesses, which is par, and nothing beats it in fewer.
    ///
    /// ```
    /// use devinettes::rules::mystery::{Answer, Game, Settings};
    ///
    /// let mut game = Game::new(Settings::default().with_dodger()?, 1)?;
    /// assert_eq!(game.guess(1)?, Answer::Higher);
    /// assert_eq!(game.guess(90)?, Answer::Lower);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_dodger(self) -> Result<Self, SettingsError> {
        let par = self.range.worst_case();
        if self.limit.is_some_and(|limit| limit < par as usize) {
            return Err(SettingsError::LimitBelowPar(par));
        }
        Ok(Self { dodger: true, ..self })
    }

    /// Whether the opponent dodges.
    pub fn has_dodger(self) -> bool {
        self.dodger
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
    /// The opponent's number. The dodger has none.
    chosen: Option<i32>,
    rows: Vec<Row>,
    given_up: bool,
}

impl Game {
    /// A game to find `secret`, which must be in the range. The dodger makes no use of it.
    pub fn new(settings: Settings, secret: i32) -> Result<Self, MoveError> {
        let game = Self::on(settings, secret);
        game.check_in_range(secret)?;
        Ok(game)
    }

    /// A game to find a number drawn from `chance`.
    pub fn draw(settings: Settings, chance: &mut dyn Chance) -> Self {
        Self::on(settings, settings.range.draw(chance))
    }

    fn on(settings: Settings, secret: i32) -> Self {
        let chosen = (!settings.dodger).then_some(secret);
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
        let range = self.settings.range;
        range.numbers().contains(&number).then_some(()).ok_or(MoveError::Outside(range))
    }

    /// The game's settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The number to find. A page shows it only once the game is over. The dodger's is the lowest
    /// that its answers leave.
    pub fn secret(&self) -> i32 {
        self.chosen.unwrap_or_else(|| self.left().lowest())
    }

    /// The numbers that fit the answers so far. The answers are honest, so there is always one.
    fn left(&self) -> Range {
        self.settings.range.narrowed(&self.rows).unwrap_or(self.settings.range)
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
