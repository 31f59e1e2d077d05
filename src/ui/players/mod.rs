//! Changing, adding, renaming, joining, restoring and removing players, from any page.

mod button;
mod erase;
mod joining;
mod list;
mod name_form;
mod offers;
mod outcome;

pub(super) use button::{PlayersButton, PlayersLink};
pub(super) use erase::{Erase, remove_button};
pub(super) use joining::{Claim, JoinedPlayers};
pub(super) use list::PlayerList;
pub(super) use offers::Offers;
