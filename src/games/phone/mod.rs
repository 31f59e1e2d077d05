//! The phone number, with the player guessing.

mod chosen;
mod game;
mod hints;
mod link;
mod preset;
mod saved;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use chosen::ChosenNumber;
pub(crate) use game::PhoneGame;
pub(super) use link::{read_number, write_number};
pub(crate) use preset::Preset;
pub(super) use saved::RuleName;
pub(crate) use state::{Action, State};
