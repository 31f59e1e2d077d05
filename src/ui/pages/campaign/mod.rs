//! The campaign: its set-up, its rounds, the shop, and a match's end.

mod ledger;
mod page;
mod replay;
mod setup;
mod shop;
mod standing;
#[cfg(test)]
mod tests;

pub(super) use page::CampaignPage;
pub(super) use replay::replay;
pub(super) use setup::level_choices;
