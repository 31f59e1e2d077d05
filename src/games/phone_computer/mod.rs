//! The phone number, with the computer guessing.

mod saved;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use state::{Action, State};
