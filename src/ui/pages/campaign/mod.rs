//! The campaign: its set-up, its rounds, the shop, and a match's end.

mod page;
mod setup;
mod shop;
mod standing;

pub(super) use page::{CampaignGame, CampaignPage};
pub(super) use setup::LevelChoices;
