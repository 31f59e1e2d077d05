//! Changing, adding, renaming, claiming and removing players, from any page.

mod claim;
mod erase;
mod menu;

pub(super) use claim::Claim;
pub(super) use erase::{Erase, RemovePlayer};
pub(super) use menu::{PlayersButton, PlayersLink};
