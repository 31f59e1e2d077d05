//! Exact reasoning about the phone number: counts, hints, reviews, puzzles and the computer's play.
//!
//! The functions that count numbers or choose a guess see the rows of the board and never the
//! secret. The same rows always get the same answer. No number fits a row of the wrong length.
//!
//! ```
//! use devinettes::rules::phone::{Length, Row, Rule};
//! use devinettes::solver;
//!
//! let row = Row::new("49167813".parse()?, "20202210".parse()?)?;
//! assert_eq!(solver::count(Rule::Bac, Length::STANDARD, &[row]), 96_240);
//! assert_eq!(solver::count(Rule::Counted, Length::STANDARD, &[row]), 49_563);
//! # Ok::<(), devinettes::rules::phone::ShapeError>(())
//! ```

mod book;
mod census;
mod cost;
mod deduction;
mod halving;
mod knowledge;
mod lesson;
mod logarithm;
mod packed;
mod pool;
mod puzzles;
mod review;
mod search;
mod set;
mod shares;
mod split;
mod steps;
mod strategy;
mod work;

pub use book::search_book;
pub use deduction::{contradiction, count, pencil_marks};
pub use lesson::{GameReview, review_game};
pub use puzzles::puzzle;
pub use steps::{Hint, Step, hint};
pub use strategy::{par, proposal, suggest};
pub use work::Work;

pub(crate) use halving::{Aim, Cut, cuts};
pub(crate) use lesson::{Lesson, Slip};
pub(crate) use puzzles::{puzzle_of_rows, puzzles, solution_steps};
pub(crate) use review::{Comparison, Luck, Quality, RowReview};
pub(crate) use steps::{Cited, Finding, Reason, mark_steps, objection};
pub(crate) use strategy::{computer_game, play_for_par, suggestion};

/// How many different digits there are.
const DIGITS: usize = 10;
/// How many places the longest number has.
const PLACES: usize = crate::rules::phone::Length::MAX.get();
