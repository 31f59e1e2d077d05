//! Setting a challenge, finding it again, playing it and handing it in.

mod hand_in;
mod join;
mod list;
mod name;
mod new;
mod page;
mod settings;
mod teachers;

pub(super) use hand_in::{HandInSheet, RoundsPlayed};
pub(super) use join::Join;
pub(super) use list::Played;
pub(super) use name::NameQuestion;
pub(super) use page::ChallengePage;
pub(super) use teachers::TeachersPage;
