//! One pupil's row of the class's table.

use super::{Challenge, Pupil, PupilGame, Tally};
use crate::{games::RoundSummary, sorting::sorted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClassRow {
    /// Whose games it holds.
    pub(crate) pupils: Vec<Pupil>,
    /// Its line of the class list, from 0.
    pub(crate) line: Option<usize>,
    /// The lines that its name fits, if it waits for the teacher to choose.
    pub(super) possible_lines: Vec<usize>,
    /// In the order of the rounds. Of several games of one round, the first is the one that counts.
    pub(crate) games: Vec<PupilGame>,
    pub(crate) tally: Tally,
    pub(crate) is_finished: bool,
    pub(crate) at: u64,
    /// Whether this name has another result: a namesake's, or this pupil's own.
    pub(crate) has_second_result: bool,
    /// Its position in the order of time, from 1. It is shown in place of a hidden name.
    pub(crate) number: usize,
    /// From 1. Rows that did as well as each other have the same.
    pub(crate) rank: usize,
    /// Its position in the order of names, so that sorting the table compares no text.
    pub(super) name_rank: usize,
}

impl ClassRow {
    /// A row that is not numbered or ranked yet.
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
        let rounds = games.chunk_by(|one, other| one.index == other.index);
        let counted = Vec::from_iter(rounds.filter_map(<[PupilGame]>::first));
        Self {
            pupils,
            line: None,
            possible_lines: Vec::new(),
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

    /// No other row of the table has the same.
    pub(crate) fn id(&self) -> u64 {
        self.pupils.first().map_or(0, |pupil| pupil.id)
    }

    /// The name that the teacher gave it to, or else the one that it was handed in under.
    pub(crate) fn name(&self) -> &str {
        let assigned = self.pupils.iter().find_map(|pupil| pupil.assignment.as_ref()?.name());
        assigned.unwrap_or_else(|| self.signed_name())
    }

    /// The name that it was handed in under.
    pub(crate) fn signed_name(&self) -> &str {
        self.pupils.first().map_or("", |pupil| &pupil.name)
    }

    pub(crate) fn saw_answers(&self) -> bool {
        self.pupils.iter().any(|pupil| pupil.saw_answers)
    }

    /// Whether it is on no line of the class list, and the teacher has not said that it has none.
    pub(crate) fn is_unplaced(&self) -> bool {
        self.line.is_none() && self.pupils.iter().all(|pupil| pupil.assignment.is_none())
    }

    /// Round `index`, from 0, if the pupil reached it.
    pub(crate) fn round(&self, index: usize) -> Option<RoundSummary> {
        *self.tally.rounds.get(index)?
    }
}
