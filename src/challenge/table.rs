//! The class's table: a row per pupil, in the order that the teacher asks for.

use std::{cmp::Ordering, rc::Rc};

use super::{Challenge, Tally};
use crate::{
    games::{AnyGame, Kind, Summary},
    sorting::sorted,
};

/// One game of one pupil, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PupilGame {
    pub(crate) player: u64,
    pub(crate) name: String,
    /// The game's place in the challenge, from 0.
    pub(crate) index: usize,
    pub(crate) game: AnyGame,
    /// The id of its record, which only a finished game has.
    pub(crate) record: Option<String>,
    /// When its last move was made: milliseconds since 1970.
    pub(crate) at: u64,
}

impl PupilGame {
    /// Of one player's games in one place, a finished one comes first, then the earlier.
    fn precedence(&self) -> (u64, usize, bool, u64, Option<&str>) {
        (self.player, self.index, self.record.is_none(), self.at, self.record.as_deref())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClassRow {
    pub(crate) player: u64,
    pub(crate) name: String,
    /// The pupil's place by time, from 1, which stands for a hidden name.
    pub(crate) number: usize,
    /// By place in the challenge. Of several games in one place, the first is the one that counts.
    pub(crate) entries: Vec<PupilGame>,
    pub(crate) tally: Tally,
    pub(crate) at: u64,
    /// Whether this name has another result: a namesake's, or this player's own.
    pub(crate) has_second_result: bool,
    /// The place of the name in the language's order, so that sorting compares no text.
    name_rank: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    #[default]
    Name,
    Won,
    Guesses,
    Score,
    Help,
    When,
}

impl Column {
    /// The columns that say something of `challenge`.
    pub(crate) fn of(challenge: Challenge) -> Vec<Self> {
        let kind = challenge.settings().kind();
        let score = (kind == Kind::Campaign).then_some(Self::Score);
        let own = score.or(matches!(kind, Kind::Phone | Kind::Puzzle).then_some(Self::Help));
        [Self::Name, Self::Won, Self::Guesses].into_iter().chain(own).chain([Self::When]).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) column: Column,
    pub(crate) descending: bool,
}

impl Order {
    /// The order after a press on `column`: its best first, or turned over if it was in force.
    pub(crate) fn by(self, column: Column) -> Self {
        let more_is_better = matches!(column, Column::Won | Column::Score);
        Self {
            column,
            descending: if column == self.column { !self.descending } else { more_is_better },
        }
    }

    /// `rows` in this order, and by name where it leaves a tie. Hidden names go by
    /// their numbers, or the order would give them away.
    pub(crate) fn sorted(self, rows: &[Rc<ClassRow>], hides_names: bool) -> Vec<Rc<ClassRow>> {
        let rank = |row: &ClassRow| if hides_names { row.number } else { row.name_rank };
        let key = |row: &ClassRow| match self.column {
            Column::Name => rank(row) as u64,
            Column::Won => row.tally.won as u64,
            Column::Guesses => row.tally.guesses as u64,
            Column::Score => row.tally.score.unwrap_or(0),
            Column::Help => row.tally.used_help.into(),
            Column::When => row.at,
        };
        let directed =
            |row: &ClassRow| if self.descending { u64::MAX - key(row) } else { key(row) };
        sorted(rows.to_vec(), |one, other| {
            (directed(one), rank(one)).cmp(&(directed(other), rank(other)))
        })
    }
}

impl ClassRow {
    /// A row per player of `entries`. `compare` is the language's order, in which names that
    /// differ only in case are equal.
    pub(crate) fn all(
        entries: Vec<PupilGame>,
        compare: &dyn Fn(&str, &str) -> Ordering,
    ) -> Vec<Rc<Self>> {
        let entries = sorted(entries, |one, other| one.precedence().cmp(&other.precedence()));
        let by_player = entries.chunk_by(|one, other| one.player == other.player);
        let mut rows = sorted(by_player.filter_map(Self::of_player), |one, other| {
            (one.at, one.player).cmp(&(other.at, other.player))
        });
        (1..).zip(&mut rows).for_each(|(number, row)| row.number = number);
        let mut rows = sorted(rows, |one, other| {
            compare(&one.name, &other.name).then(one.number.cmp(&other.number))
        });
        (0..).zip(&mut rows).for_each(|(rank, row)| row.name_rank = rank);
        let namesakes = rows.chunk_by_mut(|one, other| compare(&one.name, &other.name).is_eq());
        for row in namesakes.filter(|rows| rows.len() > 1).flatten() {
            row.has_second_result |= !row.name.is_empty();
        }
        rows.into_iter().map(Rc::new).collect()
    }

    fn of_player(played: &[PupilGame]) -> Option<Self> {
        let mut entries: Vec<PupilGame> = Vec::new();
        for entry in played {
            // A finished game replaces what was handed in of it earlier.
            let is_replaced_by = |kept: &PupilGame| {
                kept.index == entry.index && (kept.game == entry.game || entry.record.is_none())
            };
            if !entries.iter().any(is_replaced_by) {
                entries.push(entry.clone());
            }
        }
        let counted: Vec<&PupilGame> = counted(&entries).collect();
        Some(Self {
            player: entries.first()?.player,
            name: entries.first()?.name.clone(),
            number: 0,
            tally: Tally::of(
                &counted.iter().filter_map(|entry| entry.game.summary()).collect::<Vec<_>>(),
            ),
            at: counted.iter().map(|entry| entry.at).max()?,
            has_second_result: counted.len() < entries.len(),
            name_rank: 0,
            entries,
        })
    }

    /// The games that count: one for each place in the challenge that the pupil reached.
    pub(crate) fn games(&self) -> impl Iterator<Item = Summary> {
        counted(&self.entries).filter_map(|entry| entry.game.summary())
    }
}

fn counted(entries: &[PupilGame]) -> impl Iterator<Item = &PupilGame> {
    entries.chunk_by(|one, other| one.index == other.index).filter_map(<[PupilGame]>::first)
}
