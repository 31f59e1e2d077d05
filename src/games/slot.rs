//! Where a game is kept.

use crate::{
    challenge::Challenge,
    rules::{Date, puzzle},
};

/// The place of one game. Each page has its own, so opening a game never replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Phone,
    Daily(Date),
    /// The game in that place of a challenge, from 0.
    Challenge(Challenge, usize),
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

    /// Its place in `challenge`, if it has one.
    pub(crate) fn place_in(self, challenge: Challenge) -> Option<usize> {
        if let Self::Challenge(its, index) = self {
            (its == challenge).then_some(index)
        } else {
            None
        }
    }

    /// Its name in storage.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Phone => "phone".to_owned(),
            Self::Daily(date) => date.to_string(),
            Self::Challenge(code, 0) => code.to_string(),
            Self::Challenge(code, index) => format!("{code}-{}", index + 1),
            Self::PhoneComputer => "phone-computer".to_owned(),
            Self::Mystery => "mystery".to_owned(),
            Self::MysteryComputer => "mystery-computer".to_owned(),
            Self::Campaign => "campaign".to_owned(),
            Self::Puzzle(id) => format!("puzzle-{}-{}", id.grade().get(), id.number()),
        }
    }
}
