//! The mystery number, with the computer guessing.

mod saved;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use state::{ANSWER_KEYS, Action, State};
