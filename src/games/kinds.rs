//! The two names of a game: the slot that keeps it, and the kind that it is compared with.

use crate::{
    challenge::{self, Challenge},
    rules::{
        Date,
        campaign::Level,
        mystery,
        phone::{self, Rule},
        puzzle::{self, Grade},
    },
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

/// Games that can be compared: the same game with the same settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Daily(Rule),
    Phone(phone::Settings),
    Mystery(mystery::Settings),
    Campaign(Level),
    Puzzle(Grade),
    Challenge(challenge::Settings),
}

impl Kind {
    /// A challenge has no statistics: whoever set it chose the number.
    pub(crate) fn has_statistics(self) -> bool {
        !matches!(self, Self::Challenge(_))
    }

    /// The most tries that an ordinary game takes, for a kind that has statistics.
    pub(crate) fn usual_tries(self) -> usize {
        const HALVING_A_HUNDRED: usize = 7;
        const A_FEW_SLIPS: usize = 3;
        match self {
            Self::Daily(_) => phone::Settings::default().tries(),
            Self::Phone(settings) => settings.tries(),
            Self::Challenge(_) => 0,
            Self::Mystery(settings) => {
                settings.limit().unwrap_or(usize::MAX).min(HALVING_A_HUNDRED)
            }
            Self::Campaign(level) => level.tries(),
            Self::Puzzle(_) => A_FEW_SLIPS,
        }
    }
}
