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
    /// The columns that make sense for the game of `challenge`.
    pub(crate) fn of(challenge: Challenge) -> Vec<Self> {
        let kind = challenge.settings().kind();
        let mut columns = vec![Self::Rank, Self::Name, Self::Won, Self::Guesses];
        if kind == Kind::Campaign {
            columns.push(Self::Score);
        }
        if kind != Kind::Puzzle {
            columns.push(Self::Method);
        }
        columns.extend((0..challenge.rounds()).map(Self::Round));
        if matches!(kind, Kind::Phone | Kind::Puzzle) {
            columns.push(Self::Help);
        }
        columns.push(Self::When);
        columns
    }

    /// The index of the game that a cell of this column opens. A campaign's four rounds are one
    /// game, which opens from the score.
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
    /// The order after a press on `column`: the best first, and the reverse at a second press.
    pub(crate) fn by(self, column: Column) -> Self {
        let more_is_better = matches!(column, Column::Won | Column::Score | Column::Method);
        Self {
            column,
            descending: if column == self.column { !self.descending } else { more_is_better },
        }
    }

    /// `rows` in this order, with ties in the order of the names. Hidden names are ordered by the
    /// numbers that replace them, because the alphabet would give them away.
    pub(crate) fn sorted(self, rows: &[Rc<ClassRow>], hides_names: bool) -> Vec<Rc<ClassRow>> {
        let name = |row: &ClassRow| if hides_names { row.number } else { row.name_rank };
        let key = |row: &ClassRow| {
            let value = match self.column {
                Column::Rank => row.rank as u64,
                Column::Name => name(row) as u64,
                Column::Won => row.tally.won as u64,
                Column::Guesses => row.tally.guesses as u64,
                Column::Score => row.tally.score,
                Column::Method => match row.tally.method() {
                    Some(percent) => percent as u64,
                    // A row with no figure comes last in both directions.
                    None => return u64::MAX,
                },
                Column::Round(index) => match row.round(index) {
                    Some(RoundSummary { status: Status::Won, guesses }) => guesses as u64,
                    Some(RoundSummary { status: Status::Lost, .. }) => u64::MAX - 2,
                    Some(RoundSummary { status: Status::Playing, .. }) | None => u64::MAX - 1,
                },
                Column::Help => row.tally.used_help.into(),
                Column::When => row.at,
            };
            if self.descending { (u64::MAX - 1).saturating_sub(value) } else { value }
        };
        sorted(rows.to_vec(), |one, other| (key(one), name(one)).cmp(&(key(other), name(other))))
    }
}
