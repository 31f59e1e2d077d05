//! Setting a challenge, finding it again, playing it and handing it in.

mod hand_in;
mod list;
mod new;
mod page;
mod settings;

pub(super) use list::Challenges;
pub(super) use new::NewChallenge;
pub(super) use page::ChallengePage;
