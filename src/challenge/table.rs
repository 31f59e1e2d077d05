//! The class's table: a row per pupil, matched with the class list, numbered and ranked.

use std::{cmp::Reverse, rc::Rc};

use super::{Challenge, ClassList, ClassRow, Histogram, Pupil, PupilGame, spelling::Spelling};
use crate::{games::Kind, rules::Alphabet, sorting::sorted};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) challenge: Challenge,
    /// In the order of their names.
    pub(crate) rows: Vec<Rc<ClassRow>>,
    pub(crate) list: ClassList,
}

impl Table {
    pub(crate) fn new(
        challenge: Challenge,
        played: Vec<(Pupil, Vec<PupilGame>)>,
        list: ClassList,
        alphabet: &dyn Alphabet,
    ) -> Self {
        let rows =
            played.into_iter().map(|(pupil, games)| ClassRow::new(challenge, vec![pupil], games));
        let rows = matched(challenge, rows.collect(), &list, alphabet);

        let mut rows = sorted(rows, |one, other| (one.at, one.id()).cmp(&(other.at, other.id())));
        (1..).zip(&mut rows).for_each(|(number, row)| row.number = number);

        let merit = |row: &ClassRow| merit(challenge, row);
        let merits = sorted(rows.iter().map(merit), Ord::cmp);
        for row in &mut rows {
            row.rank = 1 + merits.partition_point(|other| *other < merit(row));
        }

        let by_name = |one: &ClassRow, other: &ClassRow| alphabet.compare(one.name(), other.name());
        let mut rows = sorted(rows, by_name);
        (0..).zip(&mut rows).for_each(|(rank, row)| row.name_rank = rank);
        for namesakes in rows.chunk_by_mut(|one, other| by_name(one, other).is_eq()) {
            // The list may say that the class has two pupils of that name.
            if namesakes.len() > 1 && namesakes.iter().any(|row| row.listed.is_none()) {
                namesakes
                    .iter_mut()
                    .for_each(|row| row.has_second_result |= !row.name().is_empty());
            }
        }
        Self { challenge, rows: rows.into_iter().map(Rc::new).collect(), list }
    }

    /// Each name of the list, with its row if it has one.
    pub(crate) fn roll(&self) -> impl Iterator<Item = (&str, Option<&Rc<ClassRow>>)> {
        let row_of = |place| self.rows.iter().find(|row| row.listed == Some(place));
        self.list.names().iter().enumerate().map(move |(place, name)| (&**name, row_of(place)))
    }

    /// The names of the list that have no result.
    pub(crate) fn missing(&self) -> Vec<&str> {
        self.roll().filter(|(_, row)| row.is_none()).map(|(name, _)| name).collect()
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

/// `rows`, of one pupil each, with their places in `list`. A listed name takes one row that bears
/// it, and those that the teacher gave to it: all these become one.
fn matched(
    challenge: Challenge,
    mut rows: Vec<ClassRow>,
    list: &ClassList,
    alphabet: &dyn Alphabet,
) -> Vec<ClassRow> {
    let names = list.names();
    for pupil in rows.iter_mut().flat_map(|row| &mut row.pupils) {
        pupil.assigned_to.take_if(|name| !names.contains(name));
    }
    if list.is_empty() {
        return rows;
    }
    let likenesses = Vec::from_iter(names.iter().map(|name| Spelling::of(name, alphabet)));
    let is_assigned = |row: &ClassRow| row.pupils.iter().any(|pupil| pupil.assigned_to.is_some());
    let claim = |row: &ClassRow| (is_assigned(row), !row.is_finished, row.at, row.id());
    let (mut listed, mut others) = (vec![None::<ClassRow>; names.len()], Vec::new());
    for mut row in sorted(rows, |one, other| claim(one).cmp(&claim(other))) {
        let own = Spelling::of(row.name(), alphabet);
        let is_its = |&place: &usize| {
            if is_assigned(&row) {
                names[place] == row.name()
            } else {
                likenesses[place].is_like(&own)
            }
        };
        let mut places = (0..names.len()).filter(is_its);
        let place = places.clone().find(|&place| listed[place].is_none()).or(places.next());
        let Some(place) = place else {
            others.push(row);
            continue;
        };
        match &mut listed[place] {
            None => listed[place] = Some(ClassRow { listed: Some(place), ..row }),
            Some(first) if is_assigned(&row) => {
                row.pupils.splice(..0, first.pupils.drain(..));
                row.games.append(&mut first.games);
                *first = ClassRow {
                    listed: Some(place),
                    ..ClassRow::new(challenge, row.pupils, row.games)
                };
            }
            // A namesake or a second device: only the teacher can tell.
            Some(first) => {
                (first.has_second_result, row.has_second_result) = (true, true);
                others.push(row);
            }
        }
    }
    listed.into_iter().flatten().chain(others).collect()
}
