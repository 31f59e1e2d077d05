//! Who plays here, and whose results were brought here.

pub(crate) mod claim;
pub(super) mod current;
pub(super) mod player;
pub(crate) mod removal;
mod roster;

pub(crate) use current::{
    WhoseGames, add_player, change_player, current_player, play_as, rename_player,
};
pub(crate) use player::Player;
pub(crate) use roster::{Label, Roster};
