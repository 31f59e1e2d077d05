//! Where a game is kept.

use crate::rules::{Date, phone::Challenge, puzzle};

/// The place of one game. Each page has its own, so opening a game never replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Phone,
    Daily(Date),
    Challenge(Challenge),
    PhoneComputer,
    Mystery,
    MysteryComputer,
    Campaign,
    Puzzle(puzzle::Id),
}

impl Slot {
    /// The slots whose games follow one another without end.
    pub(crate) const REUSED: [Self; 5] =
        [Self::Phone, Self::PhoneComputer, Self::Mystery, Self::MysteryComputer, Self::Campaign];

    /// Whether its game is the same for everyone, and so is played once and then shown as it ended.
    pub(crate) fn is_played_once(self) -> bool {
        !Self::REUSED.contains(&self)
    }

    /// Its name in storage.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Phone => "phone".to_owned(),
            Self::Daily(date) => date.to_string(),
            Self::Challenge(code) => code.to_string(),
            Self::PhoneComputer => "phone-computer".to_owned(),
            Self::Mystery => "mystery".to_owned(),
            Self::MysteryComputer => "mystery-computer".to_owned(),
            Self::Campaign => "campaign".to_owned(),
            Self::Puzzle(id) => format!("puzzle-{}-{}", id.grade().get(), id.number()),
        }
    }
}
