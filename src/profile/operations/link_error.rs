//! Why a link opens no game.

use derive_more::From;

use crate::{challenge::CodeError, rules::phone::DailyError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, From)]
pub(crate) enum LinkError {
    Code(CodeError),
    /// What follows the game's name, such as a date or a puzzle's serial number, names none of its
    /// games.
    Damaged,
    /// No record here has that id.
    NoSuchGame,
    Daily(DailyError),
}
