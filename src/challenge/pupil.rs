//! A pupil, their games, and what the teacher has said of them.

use super::ClassList;
use crate::games::AnyGame;

/// One game of one pupil, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PupilGame {
    /// The game's round in the challenge, from 0.
    pub(crate) index: usize,
    pub(crate) game: AnyGame,
    /// The id of its record, which only a finished game has.
    pub(crate) record: Option<String>,
    /// When its last move was made: milliseconds since 1970.
    pub(crate) at: u64,
}

impl PupilGame {
    /// Of one pupil's games of one round, a finished one comes first, then the earlier.
    pub(super) fn precedence(&self) -> (usize, bool, u64, Option<&str>) {
        (self.index, self.record.is_none(), self.at, self.record.as_deref())
    }
}

/// A player who has played the challenge. A pupil who played on two devices is two of these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) saw_answers: bool,
    pub(crate) assignment: Option<Assignment>,
}

/// What the teacher has said of a player's result.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Assignment {
    /// It belongs to nobody on the list.
    Nobody,
    /// It belongs to a pupil of that name, without saying which if there are several. It takes a
    /// line of that name that stays free, or else joins the result on the first one.
    Name(String),
    /// It belongs on the line that has this name, after `earlier_namesakes` others that have it.
    /// Unlike a line's number, that stays true when a pupil is added to the list.
    Line { name: String, earlier_namesakes: usize },
}

impl Assignment {
    pub(super) fn to_line(list: &ClassList, line: usize) -> Self {
        let Some(name) = list.names().get(line) else { return Self::Nobody };
        let earlier_namesakes = list.names()[..line].iter().filter(|other| *other == name).count();
        Self::Line { name: name.clone(), earlier_namesakes }
    }

    pub(super) fn name(&self) -> Option<&str> {
        match self {
            Self::Nobody => None,
            Self::Name(name) | Self::Line { name, .. } => Some(name),
        }
    }

    /// Whether it still means something. The list may have been replaced since.
    pub(super) fn applies_to(&self, list: &ClassList) -> bool {
        match self {
            Self::Nobody => true,
            Self::Name(name) => list.names().contains(name),
            Self::Line { name, earlier_namesakes } => {
                list.lines_named(name).len() > *earlier_namesakes
            }
        }
    }
}
