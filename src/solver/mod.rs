//! Exact reasoning about the phone number: counts, hints, reviews and the computer's play.
//!
//! Every function sees the rows of the board, never the secret, and gives the same answer to the
//! same rows. A row of another length than the number's fits no number.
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
mod fact;
mod knowledge;
mod logarithm;
mod packed;
mod pool;
mod review;
mod search;
mod set;
mod shares;
mod strategy;
mod turn;

pub use deduction::{contradiction, count, pencil_marks};
pub use fact::{Fact, fact};
pub use review::{Luck, Quality, RowReview, review};
pub use strategy::{propose, suggest};
pub(crate) use turn::{next_hint, reply};

/// How many different digits there are.
const DIGITS: usize = 10;
/// How many places the longest number has.
const PLACES: usize = crate::rules::phone::Length::MAX.get();
