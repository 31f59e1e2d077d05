//! Who plays here, and whose results were brought here.

pub(crate) mod claim;
pub(super) mod current;
pub(super) mod identity;
pub(super) mod joins;
mod player;
pub(crate) mod removal;
mod roster;

pub(crate) use current::{
    WhoseGames, add_player, change_player, current_player, is_unused, play_as, rename_player,
    restore, says_who_plays,
};
pub(super) use identity::Identity;
pub(super) use joins::{Join, Joins};
pub(crate) use player::Player;
pub(crate) use roster::{Label, Roster};
