//! Challenges in this browser: those that it lists, a player's games in one, and a class's results.

pub(crate) mod class;
pub(super) mod listed;
mod playing;

pub(crate) use listed::{Listed, is_teacher, list, remember, set, titled};
pub(crate) use playing::{games, hand_in, open_game};
