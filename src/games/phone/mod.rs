//! The phone number, with the player guessing: a drawn number, a day's, or a challenge's.

mod game;
mod hints;
mod saved;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use game::{Origin, PhoneGame};
pub(super) use saved::RuleName;
pub(crate) use state::{Action, Start, State};
