//! The players, and all that they keep: preferences, games under way, and the record of finished ones.
//!
//! Storage is the one source of truth. Statistics, streaks and tables are functions of the records.

pub(crate) mod challenges;
pub(crate) mod claim;
pub(crate) mod class;
pub(crate) mod days;
pub(crate) mod file;
pub(crate) mod high_scores;
pub(crate) mod players;
pub(crate) mod preferences;
pub(crate) mod removal;
pub(crate) mod statistics;

mod clock;
mod history;
mod id;
mod merge;
mod migration;
mod open_game;
mod player;
mod record;
mod roster;
mod saved_form;
mod saved_game;
mod shared;
#[cfg(test)]
pub(crate) mod tests;
mod visit;

pub(crate) use clock::{Clock, Day, Instant};
pub(crate) use history::History;
pub(crate) use id::{Id, PlayerId};
pub(crate) use merge::{Merge, Merged};
pub(crate) use open_game::{Kept, OpenGame};
pub(crate) use player::Player;
pub(crate) use record::{RECORD_KEYS, Record};
pub(crate) use roster::{Label, Roster};
pub(crate) use saved_game::{GAME_KEYS, SavedGame, games_under_way, resumable_slots};
pub(crate) use shared::Profile;
