//! The columns of the class's table, and the order that the teacher asks for.

use std::rc::Rc;

use super::{Challenge, ClassRow};
use crate::{
    games::{Kind, RoundSummary},
    rules::Status,
    sorting::sorted,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    #[default]
    Rank,
    Name,
    Won,
    Guesses,
    Score,
    Method,
    /// The round in that place, from 0.
    Round(usize),
    Help,
    When,
}

impl Column {
    /// The columns that say something of `challenge`.
    pub(crate) fn of(challenge: Challenge) -> Vec<Self> {
        let kind = challenge.settings().kind();
        let mut columns = vec![Self::Rank, Self::Name, Self::Won, Self::Guesses];
        columns.extend((kind == Kind::Campaign).then_some(Self::Score));
        // A puzzle is solved in the head: its answers tell nothing of how.
        columns.extend((kind != Kind::Puzzle).then_some(Self::Method));
        columns.extend((0..challenge.rounds()).map(Self::Round));
        columns.extend(matches!(kind, Kind::Phone | Kind::Puzzle).then_some(Self::Help));
        columns.push(Self::When);
        columns
    }

    /// The place of the game that its cells open: a round's, or a match's from its score.
    pub(crate) fn game(self, challenge: Challenge) -> Option<usize> {
        match self {
            Self::Round(index) => (challenge.rounds() == challenge.games()).then_some(index),
            Self::Score => Some(0),
            Self::Rank
            | Self::Name
            | Self::Won
            | Self::Guesses
            | Self::Method
            | Self::Help
            | Self::When => None,
        }
    }
}

/// The default is the best first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) column: Column,
    pub(crate) descending: bool,
}

impl Order {
    /// The order after a press on `column`: its best first, or turned over if it was in force.
    pub(crate) fn by(self, column: Column) -> Self {
        let more_is_better = matches!(column, Column::Won | Column::Score | Column::Method);
        Self {
            column,
            descending: if column == self.column { !self.descending } else { more_is_better },
        }
    }

    /// `rows` in this order, and by name where it leaves a tie. Hidden names go by
    /// their numbers, or the order would give them away.
    pub(crate) fn sorted(self, rows: &[Rc<ClassRow>], hides_names: bool) -> Vec<Rc<ClassRow>> {
        let name = |row: &ClassRow| if hides_names { row.number } else { row.name_rank };
        let key = |row: &ClassRow| match self.column {
            Column::Rank => row.rank as u64,
            Column::Name => name(row) as u64,
            Column::Won => row.tally.won as u64,
            Column::Guesses => row.tally.guesses as u64,
            Column::Score => row.tally.score,
            Column::Method => row.tally.method() as u64,
            Column::Round(index) => match row.round(index) {
                Some(RoundSummary { status: Status::Won, guesses }) => guesses as u64,
                Some(RoundSummary { status: Status::Lost, .. }) => u64::MAX - 1,
                Some(RoundSummary { status: Status::Playing, .. }) | None => u64::MAX,
            },
            Column::Help => row.tally.used_help.into(),
            Column::When => row.at,
        };
        let directed =
            |row: &ClassRow| if self.descending { u64::MAX - key(row) } else { key(row) };
        sorted(rows.to_vec(), |one, other| {
            (directed(one), name(one)).cmp(&(directed(other), name(other)))
        })
    }
}
