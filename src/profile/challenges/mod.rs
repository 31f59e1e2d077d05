//! Challenges in this browser: those that it lists, a player's games in one, and a class's results.

pub(crate) mod class;
mod collect;
pub(super) mod entry;
pub(super) mod listed;
mod playing;

pub(crate) use collect::{Collected, collect};
pub(super) use entry::Listed;
pub(crate) use listed::{is_teacher, remember, set, taught, teach, titled};
pub(crate) use playing::{games, hand_in, open_game, played};
