//! The class's table: a row per pupil, matched with the class list, numbered and ranked.

use std::{cmp::Reverse, rc::Rc};

use super::{
    Assignment, Challenge, ClassList, ClassRow, Histogram, Pupil, PupilGame, matching,
    spelling::Spelling,
};
use crate::{games::Kind, rules::Alphabet, sorting::sorted};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) challenge: Challenge,
    /// In the order of their names.
    pub(crate) rows: Vec<Rc<ClassRow>>,
    pub(crate) list: ClassList,
}

/// One line of the class list.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 0.
    pub(crate) index: usize,
    pub(crate) name: &'a str,
    pub(crate) row: Option<&'a Rc<ClassRow>>,
    /// Whether a result that is on no line yet may belong here.
    pub(crate) is_claimed: bool,
}

impl Table {
    pub(crate) fn new(
        challenge: Challenge,
        played: Vec<(Pupil, Vec<PupilGame>)>,
        list: ClassList,
        alphabet: &dyn Alphabet,
    ) -> Self {
        let rows = rows_on_their_lines(challenge, played, &list, alphabet);

        let mut rows = sorted(rows, |one, other| (one.at, one.id()).cmp(&(other.at, other.id())));
        let merits = sorted(rows.iter().map(|row| merit(challenge, row)), Ord::cmp);
        for (index, row) in rows.iter_mut().enumerate() {
            let own = merit(challenge, row);
            row.number = index + 1;
            row.rank = 1 + merits.partition_point(|other| *other < own);
        }

        let by_name = |one: &ClassRow, other: &ClassRow| alphabet.compare(one.name(), other.name());
        let mut rows = sorted(rows, by_name);
        for (index, row) in rows.iter_mut().enumerate() {
            row.name_rank = index;
        }
        for namesakes in rows.chunk_by_mut(|one, other| by_name(one, other).is_eq()) {
            // Namesakes who each have a line of the list are known to be two pupils.
            if namesakes.len() > 1 && namesakes.iter().any(|row| row.line.is_none()) {
                for row in namesakes {
                    row.has_second_result |= !row.name().is_empty();
                }
            }
        }
        Self { challenge, rows: rows.into_iter().map(Rc::new).collect(), list }
    }

    /// The lines of the class list, in its order.
    pub(crate) fn lines(&self) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for (index, name) in self.list.names().iter().enumerate() {
            lines.push(Line { index, name, row: None, is_claimed: false });
        }
        for row in &self.rows {
            if let Some(line) = row.line {
                lines[line].row = Some(row);
            }
            for &line in &row.possible_lines {
                lines[line].is_claimed = true;
            }
        }
        lines
    }

    /// The names of the list that have no result.
    pub(crate) fn missing(&self) -> Vec<&str> {
        self.lines().iter().filter(|line| line.row.is_none()).map(|line| line.name).collect()
    }

    /// How many rows wait for the teacher to say whose they are.
    pub(crate) fn unplaced_rows(&self) -> usize {
        if self.list.is_empty() {
            return 0;
        }
        self.rows.iter().filter(|row| row.is_unplaced()).count()
    }

    /// The lines to offer for `row`: the few that are nearest to the name that it was signed with,
    /// then those that have no result, then the others.
    pub(crate) fn lines_for(&self, row: &ClassRow, alphabet: &dyn Alphabet) -> Vec<Line<'_>> {
        const LIKELY_LINES: usize = 3;
        /// Below this, two names share a letter or two by chance.
        const LEAST_NEARNESS: usize = 20;
        let signed = Spelling::of(row.signed_name(), alphabet);
        let mut lines = Vec::new();
        for line in self.lines() {
            let nearness = Spelling::of(line.name, alphabet).nearness(&signed);
            let likelihood = (line.name == row.signed_name(), nearness, line.row.is_none());
            lines.push((likelihood, line));
        }
        let lines = sorted(lines, |(one, _), (other, _)| other.cmp(one));
        let is_near = |(_, nearness, _): (bool, usize, bool)| nearness >= LEAST_NEARNESS;
        let likely = lines.iter().take(LIKELY_LINES).take_while(|(one, _)| is_near(*one)).count();
        let mut lines: Vec<Line> = lines.into_iter().map(|(_, line)| line).collect();
        let order = |line: &Line| (line.row.is_some(), line.index);
        let others = sorted(lines.split_off(likely), |one, other| order(one).cmp(&order(other)));
        lines.extend(others);
        lines
    }

    /// What to store, for each player's id, when the teacher gives `row` to `line` or to nobody.
    ///
    /// The line may have a result already. A row that was on no line joins it, as the same pupil's
    /// second device. A row that comes from another line replaces it, as when two were swapped.
    pub(crate) fn assignments(
        &self,
        row: &ClassRow,
        line: Option<usize>,
    ) -> Vec<(u64, Assignment)> {
        let assignment = match line {
            Some(line) => Assignment::to_line(&self.list, line),
            None => Assignment::Nobody,
        };
        let mut assignments = Vec::new();
        for pupil in &row.pupils {
            assignments.push((pupil.id, assignment.clone()));
        }
        let is_on_the_line = |other: &&Rc<ClassRow>| line.is_some() && other.line == line;
        let held = self.rows.iter().find(is_on_the_line).filter(|held| held.id() != row.id());
        for pupil in held.iter().flat_map(|held| &held.pupils) {
            if row.line.is_none() {
                assignments.push((pupil.id, assignment.clone()));
            } else if pupil.assignment.is_some() {
                assignments.push((pupil.id, Assignment::Nobody));
            }
        }
        assignments
    }

    pub(crate) fn histogram(&self) -> Histogram {
        let rounds = self.rows.iter().flat_map(|row| row.tally.rounds.iter().flatten());
        Histogram::of(&Vec::from_iter(rounds.copied()))
    }
}

/// Whether a row is unfinished, its rounds won and score, its guesses, and its method.
type Merit = (bool, Reverse<(usize, u64)>, usize, Reverse<Option<usize>>);

/// What rows are ranked by. The lesser is the better.
fn merit(challenge: Challenge, row: &ClassRow) -> Merit {
    let tally = &row.tally;
    let guesses = if challenge.settings().kind() == Kind::Campaign { 0 } else { tally.guesses };
    (!row.is_finished, Reverse((tally.won, tally.score)), guesses, Reverse(tally.method()))
}

/// A row for each line of `list` that has results, and one for each result that is on no line.
fn rows_on_their_lines(
    challenge: Challenge,
    mut played: Vec<(Pupil, Vec<PupilGame>)>,
    list: &ClassList,
    alphabet: &dyn Alphabet,
) -> Vec<ClassRow> {
    for (pupil, _) in &mut played {
        pupil.assignment.take_if(|assignment| !assignment.applies_to(list));
    }
    let pupils: Vec<&Pupil> = played.iter().map(|(pupil, _)| pupil).collect();
    let placements = matching::place(&pupils, list, alphabet);

    let mut on_lines = vec![(Vec::new(), Vec::new()); list.names().len()];
    let mut rows = Vec::new();
    for ((pupil, mut games), placement) in played.into_iter().zip(placements) {
        if let Some(line) = placement.line {
            let (line_pupils, line_games) = &mut on_lines[line];
            line_pupils.push(pupil);
            line_games.append(&mut games);
        } else {
            let mut row = ClassRow::new(challenge, vec![pupil], games);
            // If only one line fits and the row is not on it, another result has that name too.
            row.has_second_result |= placement.fitting_lines.len() == 1;
            row.possible_lines = placement.fitting_lines;
            rows.push(row);
        }
    }
    for (line, (pupils, games)) in on_lines.into_iter().enumerate() {
        if !pupils.is_empty() {
            rows.push(ClassRow { line: Some(line), ..ClassRow::new(challenge, pupils, games) });
        }
    }
    rows
}
