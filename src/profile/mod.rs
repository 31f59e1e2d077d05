//! Everything that players keep: preferences, games in progress, and the record of finished ones.
//!
//! Storage is the one source of truth. Statistics, streaks and tables are functions of the records.

pub(crate) mod days;
pub(crate) mod file;
pub(crate) mod high_scores;
pub(crate) mod preferences;
pub(crate) mod statistics;

mod clock;
mod history;
mod open_game;
mod record;
mod saved_game;
mod shared;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use clock::{Clock, Day, Instant};
pub(crate) use history::History;
pub(crate) use open_game::{Kept, OpenGame};
pub(crate) use record::{Id, RECORD_KEYS, Record};
pub(crate) use saved_game::resumable_slots;
pub(crate) use shared::Profile;
