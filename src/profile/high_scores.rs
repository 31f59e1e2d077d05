//! The campaign's two tables for a level, derived from the records.

use std::{cmp::Reverse, rc::Rc};

use super::{History, Instant, Record, Sitting, record::Id};
use crate::rules::{
    Name,
    campaign::{Level, Match, Run},
};

const TABLE_LENGTH: usize = 10;

/// A run's line in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HighScore {
    run: Id,
    pub(crate) player: Name,
    pub(crate) score: u64,
    pub(crate) rounds_won: usize,
    pub(crate) rounds_played: usize,
    /// When the score was reached.
    pub(crate) ended: Instant,
}

impl HighScore {
    /// The best score at the end of one of `matches`, with the rounds of them all.
    fn of(matches: &[Rc<Record>]) -> Option<Self> {
        let played = || matches.iter().filter_map(|record| Some((record, record.run_and_match()?)));
        let (best, (run, best_match)) =
            played().min_by_key(|(_, (_, played))| Reverse(played.standing().score()))?;
        let total = |rounds: fn(&Match) -> usize| played().map(|(_, (_, m))| rounds(m)).sum();
        Some(Self {
            run: run.clone(),
            player: best.player.clone(),
            score: best_match.standing().score(),
            rounds_won: total(Match::rounds_won),
            rounds_played: total(Match::rounds_played),
            ended: best.ended,
        })
    }

    fn rank(&self) -> (Reverse<u64>, Instant) {
        (Reverse(self.score), self.ended)
    }
}

/// Both tables of a level, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HighScores {
    /// Runs by their first match.
    pub(crate) single: Vec<HighScore>,
    /// Runs of two matches or more, by their best score at a match's end.
    pub(crate) marathon: Vec<HighScore>,
}

/// The place, from 1, that a run holds in the table that its last match counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Single(usize),
    Marathon(usize),
    Unranked,
}

impl HighScores {
    pub(crate) fn place_of(&self, sitting: &Sitting<Run>) -> Place {
        let place = |table: &[HighScore]| {
            (1..).zip(table).find(|(_, row)| row.run == sitting.id).map(|(place, _)| place)
        };
        let found = match sitting.game.current().number() {
            1 => place(&self.single).map(Place::Single),
            _ => place(&self.marathon).map(Place::Marathon),
        };
        found.unwrap_or(Place::Unranked)
    }
}

fn enter(table: &mut Vec<HighScore>, matches: &[Rc<Record>]) {
    if let Some(entry) = HighScore::of(matches) {
        table.insert(table.partition_point(|ahead| ahead.rank() <= entry.rank()), entry);
        table.truncate(TABLE_LENGTH);
    }
}

fn run_of(record: &Record) -> Option<&Id> {
    record.run_and_match().map(|(run, _)| run)
}

fn is_first_match(record: &Rc<Record>) -> bool {
    record.run_and_match().is_some_and(|(_, played)| played.number() == 1)
}

impl History {
    pub(crate) fn high_scores(&self, level: Level) -> HighScores {
        let counts = |record: &Record| {
            record.run_and_match().is_some_and(|(_, m)| m.level() == level && m.is_complete())
        };
        let matches = self.select(&counts, |a, b| run_of(a).cmp(&run_of(b)));
        let mut tables = HighScores::default();
        for run in matches.chunk_by(|a, b| run_of(a) == run_of(b)) {
            if let Some(first) = run.iter().position(is_first_match) {
                enter(&mut tables.single, &run[first..=first]);
            }
            if !run.iter().all(is_first_match) {
                enter(&mut tables.marathon, run);
            }
        }
        tables
    }
}
