//! The phone number, with the computer guessing.

mod saved;
mod slips;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use slips::Slip;
pub(crate) use state::{Action, State, next_proposal};
