//! Games under way and games on record, each with who played it and where it came from.

pub(crate) mod days;
pub(super) mod endings;
pub(super) mod form;
pub(crate) mod friends;
pub(super) mod history;
pub(super) mod older;
mod open_game;
mod origin;
pub(super) mod record;
pub(crate) mod rivals;
pub(super) mod saved_game;
pub(super) mod slot_games;
pub(super) mod typed;

pub(crate) use history::History;
pub(crate) use open_game::OpenGame;
pub(crate) use origin::{Origin, Slot};
pub(crate) use record::{Record, brings_a_record};
pub(crate) use saved_game::{SavedGame, games_under_way, resumable_slots};
