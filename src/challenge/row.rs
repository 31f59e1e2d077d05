//! One pupil's row of the class's table.

use super::{Challenge, Tally};
use crate::{
    games::{AnyGame, RoundSummary},
    sorting::sorted,
};

/// One game of one pupil, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PupilGame {
    /// The game's place in the challenge, from 0.
    pub(crate) index: usize,
    pub(crate) game: AnyGame,
    /// The id of its record, which only a finished game has.
    pub(crate) record: Option<String>,
    /// When its last move was made: milliseconds since 1970.
    pub(crate) at: u64,
}

impl PupilGame {
    /// Of one pupil's games in one place, a finished one comes first, then the earlier.
    fn precedence(&self) -> (usize, bool, u64, Option<&str>) {
        (self.index, self.record.is_none(), self.at, self.record.as_deref())
    }
}

/// A player who has played the challenge. One pupil is several if they played on several devices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) saw_answers: bool,
    /// The name of the class list that the teacher gave their row to.
    pub(crate) assigned_to: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClassRow {
    /// Whose games it holds.
    pub(crate) pupils: Vec<Pupil>,
    /// Its place in the class list, from 0.
    pub(crate) listed: Option<usize>,
    /// By place in the challenge. Of several games in one place, the first is the one that counts.
    pub(crate) games: Vec<PupilGame>,
    pub(crate) tally: Tally,
    pub(crate) is_finished: bool,
    pub(crate) at: u64,
    /// Whether this name has another result: a namesake's, or this pupil's own.
    pub(crate) has_second_result: bool,
    /// Its place by time, from 1, which stands for a hidden name.
    pub(crate) number: usize,
    /// From 1. Rows that did as well as each other have the same.
    pub(crate) rank: usize,
    /// The place of the name in the language's order, so that sorting compares no text.
    pub(super) name_rank: usize,
}

impl ClassRow {
    /// A row that has no place in a table yet.
    pub(super) fn new(challenge: Challenge, pupils: Vec<Pupil>, played: Vec<PupilGame>) -> Self {
        let mut games: Vec<PupilGame> = Vec::new();
        for game in sorted(played, |one, other| one.precedence().cmp(&other.precedence())) {
            // A finished game replaces what was handed in of it earlier.
            let is_replaced_by = |kept: &PupilGame| {
                kept.index == game.index && (game.record.is_none() || kept.game == game.game)
            };
            if !games.iter().any(is_replaced_by) {
                games.push(game);
            }
        }
        let places = games.chunk_by(|one, other| one.index == other.index);
        let counted = Vec::from_iter(places.filter_map(<[PupilGame]>::first));
        Self {
            pupils,
            listed: None,
            tally: Tally::of(&counted),
            is_finished: counted.iter().filter(|game| game.record.is_some()).count()
                == challenge.games(),
            at: counted.iter().map(|game| game.at).max().unwrap_or(0),
            has_second_result: counted.len() < games.len(),
            number: 0,
            rank: 0,
            name_rank: 0,
            games,
        }
    }

    /// What tells it from the other rows.
    pub(crate) fn id(&self) -> u64 {
        self.pupils.first().map_or(0, |pupil| pupil.id)
    }

    /// The name that it was handed in under, or else the one that it was given to.
    pub(crate) fn name(&self) -> &str {
        self.pupils.first().map_or("", |pupil| pupil.assigned_to.as_ref().unwrap_or(&pupil.name))
    }

    pub(crate) fn saw_answers(&self) -> bool {
        self.pupils.iter().any(|pupil| pupil.saw_answers)
    }

    /// Its pupils whom no name of the list has matched, and whom the teacher can give to one.
    pub(crate) fn assignable(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| self.listed.is_none() || pupil.assigned_to.is_some())
    }

    /// The round in place `index`, from 0, if the pupil reached it.
    pub(crate) fn round(&self, index: usize) -> Option<RoundSummary> {
        *self.tally.rounds.get(index)?
    }
}
