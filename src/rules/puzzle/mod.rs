//! Puzzles: rows that leave exactly one phone number, to be found with no luck.
//!
//! ```
//! use devinettes::rules::Status;
//! use devinettes::rules::puzzle::{Game, Grade, Id, Move};
//!
//! let mut game = Game::new(devinettes::solver::puzzle(Id::new(Grade::new(3)?, 17)?));
//! assert_eq!(game.puzzle().rows().len(), 4);
//! assert_eq!(game.play(Move::Answer("000000".parse()?))?, Status::Playing);
//! assert_eq!(game.play(Move::Answer(game.puzzle().solution()))?, Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod error;
mod game;
mod ladder;

pub use board::Puzzle;
pub use error::MoveError;
pub use game::{Game, Move};
pub use ladder::{Grade, Id, IdError};
