//! The campaign: the mystery number, played for points.
//!
//! A [`Run`] is one or more [`Match`]es of [`ROUNDS_PER_MATCH`] [`Round`]s, with a visit to the
//! shop after each round. The [`Standing`] is what carries over.
//!
//! ```
//! use devinettes::rules::campaign::{Level, Move, Run};
//!
//! let mut run = Run::new(Level::Medium);
//! for step in [Move::Draw(70), Move::Guess(50), Move::Guess(70)] {
//!     run.play(step)?;
//! }
//! assert_eq!(run.standing().score(), 400);
//! # Ok::<(), devinettes::rules::campaign::MoveError>(())
//! ```

mod matches;
mod odds;
mod round;
mod run;
mod scoring;
mod shop;
mod standing;

pub use matches::{Match, Move, MoveError, Phase, Verdict};
pub use odds::Odds;
pub use round::{Round, Settlement};
pub use run::Run;
pub use scoring::{Level, loss_points, win_points};
pub use shop::{Item, Purchase, ShopError};
pub use standing::{Standing, StandingError};

/// How many rounds a match has, and how many a bought life lasts.
pub const ROUNDS_PER_MATCH: usize = 4;
