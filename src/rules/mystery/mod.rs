//! The mystery number: higher or lower, with the player or the computer guessing.
//!
//! ```
//! use devinettes::rules::mystery::{Answer, Game, Settings};
//!
//! let mut game = Game::new(Settings::default(), 37)?;
//! assert_eq!(game.guess(50)?, Answer::Lower);
//! assert_eq!(game.guess(25)?, Answer::Higher);
//! assert_eq!(game.guess(37)?, Answer::Found);
//! # Ok::<(), devinettes::rules::mystery::MoveError>(())
//! ```

mod computer;
mod dodger;
mod game;
mod range;
mod row;
mod settings;

pub use computer::{ComputerGame, ComputerStatus, Contradiction, Witness};
pub use game::{Game, MoveError};
pub use range::{Range, SettingsError};
pub use row::{Answer, Row};
pub use settings::Settings;
