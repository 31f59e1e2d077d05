//! Changing, adding, renaming, joining, restoring and removing players, from any page.

mod claim;
mod erase;
mod menu;
mod offers;

pub(super) use claim::{Claim, unjoin_buttons};
pub(super) use erase::{Erase, remove_button};
pub(super) use menu::{Menu, PlayersButton, PlayersLink};
pub(super) use offers::Offers;
