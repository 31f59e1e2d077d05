//! Playing: the game on a page, the games under way, the number of the day and duels.

pub(crate) mod days;
pub(crate) mod friends;
mod lookup;
mod open_game;
mod page_save;

pub(in crate::profile) use lookup::{game_in_slot, is_still_playable, playable_games};
pub(crate) use lookup::{games_under_way, resumable_slots};
pub(crate) use open_game::OpenGame;

pub(crate) use crate::profile::data::{History, Origin, Record, Slot};
