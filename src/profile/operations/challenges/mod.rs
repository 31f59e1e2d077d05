//! Challenges in this browser: those that it lists, a player's games in one, and a class's results.

pub(crate) mod class;
mod collect;
mod playing;
mod stored;

pub(crate) use collect::{Collected, OtherChallenge, collect};
pub(crate) use playing::{games, hand_in, has_played, open_game, played, player_meant_by};
pub(super) use stored::for_backup;
pub(crate) use stored::{
    create, is_teacher, note_numbers_shown, remember, taught, teach, with_stored_title,
};
