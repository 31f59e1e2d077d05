//! The campaign's page.

mod page;
mod setup;
mod shop;
mod standing;

pub(super) use page::CampaignPage;
pub(super) use setup::level_choices;
