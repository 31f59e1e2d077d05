//! A game in which the player solves a puzzle.

use super::{MoveError, Puzzle};
use crate::rules::{Status, phone::Number};

/// What a player can do. Help is a move too, so that a game's record shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Offers a number. There is no limit of tries.
    Answer(Number),
    /// Is shown one step of the reasoning.
    Hint,
    /// Ends the game as lost.
    GiveUp,
}

/// A puzzle, and the moves made to solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    hints: bool,
    moves: Vec<Move>,
}

impl Game {
    /// A game to solve `puzzle`, with hints on request.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, hints: true, moves: Vec::new() }
    }

    /// A game to solve `puzzle` with no help.
    pub fn without_hints(puzzle: Puzzle) -> Self {
        Self { hints: false, ..Self::new(puzzle) }
    }

    /// Makes a move, and returns how the game then stands.
    pub fn play(&mut self, next: Move) -> Result<Status, MoveError> {
        match next {
            _ if self.status().is_over() => Err(MoveError::Over),
            Move::Answer(answer) if answer.length() != self.puzzle.solution().length() => {
                Err(MoveError::WrongSize)
            }
            Move::Hint if !self.hints => Err(MoveError::NoHints),
            Move::Answer(_) | Move::Hint | Move::GiveUp => {
                self.moves.push(next);
                Ok(self.status())
            }
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether hints may be asked for.
    pub fn allows_hints(&self) -> bool {
        self.hints
    }

    /// Every move, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every number that was offered, oldest first.
    pub fn answers(&self) -> impl DoubleEndedIterator<Item = Number> + '_ {
        self.moves.iter().filter_map(|played| match played {
            Move::Answer(answer) => Some(*answer),
            Move::Hint | Move::GiveUp => None,
        })
    }

    /// How many hints were given.
    pub fn hints_used(&self) -> usize {
        self.moves.iter().filter(|&&played| played == Move::Hint).count()
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        match self.moves.last() {
            Some(&Move::Answer(answer)) if answer == self.puzzle.solution() => Status::Won,
            Some(Move::GiveUp) => Status::Lost,
            Some(Move::Answer(_) | Move::Hint) | None => Status::Playing,
        }
    }
}
