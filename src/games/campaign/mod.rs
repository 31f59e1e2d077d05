//! The campaign: its set-up, its rounds, the shop, and a match's end.

mod link;
mod saved;
mod state;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use saved::LevelName;
pub(crate) use state::{Action, Exit, State};
