//! The mystery number, with the player guessing.

mod line;
mod options;
mod saved;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use line::{Bar, Line, bars};
pub(crate) use options::{Field, Options, OptionsError};
pub(crate) use state::{Action, State};
