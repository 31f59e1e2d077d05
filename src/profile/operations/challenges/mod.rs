//! Challenges in this browser: those that it lists, a player's games in one, and a class's results.

pub(crate) mod class;
mod collect;
mod playing;
mod stored;

pub(crate) use collect::{Collected, collect};
pub(crate) use playing::{games, hand_in, open_game, played};
pub(super) use stored::for_backup;
pub(crate) use stored::{is_teacher, remember, set, taught, teach, titled};
