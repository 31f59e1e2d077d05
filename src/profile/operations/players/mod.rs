//! Choosing, naming, joining and removing players.

pub(crate) mod claim;
mod current;
pub(crate) mod removal;
mod seat;

pub(crate) use current::{
    WhoseGames, add_player, change_player, current_player, is_unused, play_as, rename_player,
    restore,
};

pub(crate) use crate::profile::{
    data::{Label, Player},
    repository::says_who_plays,
};
