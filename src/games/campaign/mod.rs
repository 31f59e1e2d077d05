//! The campaign: its set-up, its rounds, the shop, and a match's end.

mod saved;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use saved::LevelName;
pub(crate) use state::{Action, State};
