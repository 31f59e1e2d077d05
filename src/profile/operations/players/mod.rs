//! Choosing, naming, joining and removing players.

pub(crate) mod belongings;
mod choosing;
pub(crate) mod claim;
mod current;
pub(crate) mod removal;
mod restoring;
mod unused;

pub(crate) use current::{
    WhoseGames, add_player, change_player, current_player, name_player, play_as, player_called,
};
pub(crate) use restoring::{restorable_players, restore};
pub(crate) use unused::{is_unused, renew_unused_player};

pub(crate) use crate::profile::{
    data::{Label, Player},
    repository::is_current_player_key,
};
