//! The games, with no page, clock or storage: chance and today's date arrive as arguments.
//!
//! A game is its settings, its secret and its moves. Its `play` either says what happened or
//! returns a typed error, and an error changes nothing.

pub mod campaign;
pub mod entry;
pub mod mystery;
pub mod phone;
pub mod puzzle;

mod calendar;
mod chance;
mod name;
mod status;

pub use calendar::{Date, DateError};
pub use chance::{Chance, SplitMix64};
#[cfg(test)]
pub(crate) use name::tests::Tables;
pub(crate) use name::{Alphabet, Name, NameError};
pub use status::Status;
