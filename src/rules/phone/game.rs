//! A game in which the player guesses the phone number.

use super::{Clue, Conflict, Mark, Number, Row, Settings};
use crate::rules::{Chance, Status};

/// What a player can do. Help is a move too, so that a game's record shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Spends a try.
    Guess(Number),
    /// Is told something that follows from the clues: the first press of Hint.
    Hint,
    /// Is shown this guess: the second press of Hint.
    Suggestion(Number),
    /// Looks at pencil marks.
    Pencil,
    /// Ends the game as lost.
    GiveUp,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The number or the clue is not of the game's length.
    #[error("wrong length")]
    WrongLength,
    /// In strict mode, the guess ignores a clue.
    #[error("the guess ignores a clue")]
    IgnoresClue(Conflict),
    /// The settings allow no help.
    #[error("hints are not allowed")]
    NoHints,
    /// The move was already made, or needs another one first.
    #[error("out of turn")]
    OutOfTurn,
}

/// A secret, and the moves made to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    secret: Number,
    moves: Vec<Move>,
}

impl Game {
    /// A game to find `secret`, which must be of the settings' length.
    pub fn new(settings: Settings, secret: Number) -> Result<Self, MoveError> {
        if secret.length() != settings.length() {
            return Err(MoveError::WrongLength);
        }
        Ok(Self::on(settings, secret))
    }

    /// A game to find a number drawn from `chance`.
    pub fn draw(settings: Settings, chance: &mut dyn Chance) -> Self {
        Self::on(settings, Number::draw(settings.length(), chance))
    }

    /// A game whose length is that of `secret`.
    pub(crate) fn on(settings: Settings, secret: Number) -> Self {
        Self { settings: settings.with_length(secret.length()), secret, moves: Vec::new() }
    }

    /// Spends a try on `guess`, and returns its clue.
    pub fn guess(&mut self, guess: Number) -> Result<Clue, MoveError> {
        self.play(Move::Guess(guess))?;
        Ok(self.settings.rule().clue(self.secret, guess))
    }

    /// Makes a move, and returns how the game then stands.
    pub fn play(&mut self, next: Move) -> Result<Status, MoveError> {
        self.check(next)?;
        self.moves.push(next);
        Ok(self.status())
    }

    fn check(&self, next: Move) -> Result<(), MoveError> {
        let only_if = |in_turn: bool| in_turn.then_some(()).ok_or(MoveError::OutOfTurn);
        match next {
            _ if self.status().is_over() => Err(MoveError::Over),
            Move::Guess(guess) => self.check_guess(guess),
            Move::GiveUp => only_if(self.is_begun()),
            _ if !self.settings.allows_hints() => Err(MoveError::NoHints),
            Move::Pencil => only_if(!self.used_pencil()),
            Move::Hint => only_if(!self.shows_hint()),
            Move::Suggestion(guess) => {
                only_if(self.shows_hint() && self.suggestion().is_none())?;
                self.check_guess(guess)
            }
        }
    }

    fn check_guess(&self, guess: Number) -> Result<(), MoveError> {
        if guess.length() != self.settings.length() {
            return Err(MoveError::WrongLength);
        }
        if self.settings.is_strict()
            && let Some(conflict) = Conflict::find(self.settings.rule(), &self.rows(), guess)
        {
            return Err(MoveError::IgnoresClue(conflict));
        }
        Ok(())
    }

    /// The game's settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The number to find. A page shows it only once the game is over.
    pub fn secret(&self) -> Number {
        self.secret
    }

    /// Every move, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every guess with its clue, oldest first.
    pub fn rows(&self) -> Vec<Row> {
        self.guesses().map(|guess| Row::marked(self.settings.rule(), self.secret, guess)).collect()
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        match self.moves.last() {
            Some(&Move::Guess(guess)) if guess == self.secret => Status::Won,
            Some(Move::GiveUp) => Status::Lost,
            _ if self.tries_left() == 0 => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// How many guesses were made.
    pub fn tries_used(&self) -> usize {
        self.guesses().count()
    }

    /// How many guesses remain.
    pub fn tries_left(&self) -> usize {
        self.settings.tries() - self.tries_used()
    }

    /// Whether a guess was made.
    pub fn is_begun(&self) -> bool {
        self.tries_used() > 0
    }

    /// Whether the last guess had been made before.
    pub fn repeats_a_guess(&self) -> bool {
        let mut newest_first = self.guesses().rev();
        newest_first.next().is_some_and(|last| newest_first.any(|guess| guess == last))
    }

    /// The best mark that `digit` has had, if it was played.
    pub fn best_mark(&self, digit: u8) -> Option<Mark> {
        let rows = self.rows();
        let tiles = rows.iter().flat_map(Row::tiles);
        tiles.filter_map(|(played, mark)| (played == digit).then_some(mark)).max()
    }

    /// For each place, the digit that a mark 1 has shown there.
    pub(crate) fn found_digits(&self) -> Vec<Option<u8>> {
        let is_found = |place, digit| self.guesses().any(|guess| guess.digits()[place] == digit);
        (0..)
            .zip(self.secret.digits())
            .map(|(place, &digit)| is_found(place, digit).then_some(digit))
            .collect()
    }

    /// Whether a hint was asked for since the last guess.
    pub fn shows_hint(&self) -> bool {
        self.help_since_last_guess().any(|help| help == Move::Hint)
    }

    /// The guess suggested since the last guess.
    pub fn suggestion(&self) -> Option<Number> {
        self.help_since_last_guess().find_map(|help| match help {
            Move::Suggestion(guess) => Some(guess),
            Move::Guess(_) | Move::Hint | Move::Pencil | Move::GiveUp => None,
        })
    }

    /// Whether a hint was asked for.
    pub fn used_hints(&self) -> bool {
        self.moves.contains(&Move::Hint)
    }

    /// Whether pencil marks were shown.
    pub fn used_pencil(&self) -> bool {
        self.moves.contains(&Move::Pencil)
    }

    /// Whether giving up would lose something.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_begun() && !self.status().is_over()
    }

    pub(crate) fn used_help(&self) -> bool {
        self.used_hints() || self.used_pencil()
    }

    fn guesses(&self) -> impl DoubleEndedIterator<Item = Number> + '_ {
        self.moves.iter().filter_map(|played| match played {
            Move::Guess(guess) => Some(*guess),
            Move::Hint | Move::Suggestion(_) | Move::Pencil | Move::GiveUp => None,
        })
    }

    fn help_since_last_guess(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves.iter().rev().copied().take_while(|played| !matches!(played, Move::Guess(_)))
    }
}
