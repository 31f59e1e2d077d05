//! Why an entry or a move was refused.

use derive_more::From;

use crate::rules::{
    NameError,
    campaign::{self, ShopError},
    entry::EntryError,
    mystery::{self, SettingsError},
    phone,
};

/// Any refusal. A page keeps this rather than its words, which follow the language switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, From)]
pub(crate) enum Refusal {
    Entry(EntryError),
    Settings(SettingsError),
    Shop(ShopError),
    Name(NameError),
    IgnoresClue(phone::Conflict),
    /// The tile in this place was left blank.
    #[from(skip)]
    Blank(usize),
    /// A digit of the keypad has no tile to go on.
    RowIsFull,
    NothingToErase,
    /// No mark 1 has shown a digit to fill in.
    NothingFound,
    /// The page offers no such move: another tab must have played first.
    OutOfDate,
}

impl Refusal {
    /// Whether only a key was refused, and nothing is wrong with the row.
    pub(crate) fn is_about_a_key(self) -> bool {
        matches!(self, Self::RowIsFull | Self::NothingToErase | Self::NothingFound)
    }
}

impl From<phone::MoveError> for Refusal {
    fn from(error: phone::MoveError) -> Self {
        use phone::MoveError::{IgnoresClue, NoHints, OutOfTurn, Over, WrongLength};
        match error {
            IgnoresClue(conflict) => Self::IgnoresClue(conflict),
            Over | WrongLength | NoHints | OutOfTurn => Self::OutOfDate,
        }
    }
}

impl From<mystery::MoveError> for Refusal {
    fn from(error: mystery::MoveError) -> Self {
        match error {
            mystery::MoveError::Outside(range) => {
                EntryError::OutOfRange { min: range.lowest(), max: range.highest() }.into()
            }
            mystery::MoveError::Over | mystery::MoveError::OutOfTurn => Self::OutOfDate,
        }
    }
}

impl From<campaign::MoveError> for Refusal {
    fn from(error: campaign::MoveError) -> Self {
        match error {
            campaign::MoveError::Round(error) => error.into(),
            campaign::MoveError::Shop(error) => error.into(),
            campaign::MoveError::OutOfTurn => Self::OutOfDate,
        }
    }
}
