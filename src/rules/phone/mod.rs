//! The phone number: find its digits from marks 0, 1 and 2.
//!
//! ```
//! use devinettes::rules::phone::{Game, Settings};
//!
//! let mut game = Game::new(Settings::default(), "51784218".parse()?)?;
//! let clue = game.guess("49167813".parse()?)?;
//! assert_eq!(clue.to_string(), "20202210");
//! assert_eq!(game.tries_left(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clue;
mod computer;
mod conflict;
mod daily;
mod explanation;
mod game;
mod meaning;
mod number;
mod settings;

pub use clue::{Clue, Mark, Row, Rule};
pub use computer::{ComputerGame, ComputerStatus};
pub use conflict::{Breach, Conflict};
pub use daily::{DailyError, daily_number, playable_daily};
pub(crate) use explanation::{Explanation, Why};
pub use game::{Game, Move, MoveError};
pub(crate) use meaning::{Meaning, Says};
pub use number::{Length, Number, ShapeError};
pub use settings::{Settings, TriesError};
