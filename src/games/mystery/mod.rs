//! The mystery number, with the player guessing.

mod line;
mod link;
mod options;
mod saved;
mod state;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use line::{Bar, Line, bars};
pub(super) use link::{read_guess, write_guess};
pub(crate) use options::{Field, Options, OptionsError};
pub(crate) use state::{Action, State};
