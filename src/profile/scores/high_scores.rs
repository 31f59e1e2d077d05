//! The campaign's two tables for a level, derived from the records.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    profile::{
        Id, Instant,
        players::Label,
        saves::{History, Record},
    },
    rules::campaign::{Level, Match},
    sorting::sorted,
};

const TABLE_LENGTH: usize = 10;

/// A run's line in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HighScore {
    run: Id,
    pub(crate) player: Label,
    pub(crate) score: u64,
    pub(crate) rounds_won: usize,
    pub(crate) rounds_played: usize,
    /// When the score was reached.
    pub(crate) ended: Instant,
}

impl HighScore {
    /// The run as it stood at the end of the best of its `matches`.
    fn of(history: &History, run: &Id, matches: &[(&Record, &Match)]) -> Option<Self> {
        let (record, best) = matches
            .iter()
            .min_by_key(|(_, played)| (Reverse(played.standing().score()), played.number()))?;
        let so_far = matches.iter().filter(|(_, played)| played.number() <= best.number());
        let total = |rounds: fn(&Match) -> usize| so_far.clone().map(|(_, m)| rounds(m)).sum();
        Some(Self {
            run: run.clone(),
            player: history.players.label(record.player),
            score: best.standing().score(),
            rounds_won: total(Match::rounds_won),
            rounds_played: total(Match::rounds_played),
            ended: record.ended,
        })
    }

    fn rank(&self) -> (Reverse<u64>, Instant, &Id) {
        (Reverse(self.score), self.ended, &self.run)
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
    pub(crate) fn new(history: &History, level: Level) -> Self {
        let mut runs: HashMap<&Id, Vec<(&Record, &Match)>> = HashMap::new();
        for record in history.records() {
            if let (Some(run), Some(played)) = (&record.run, record.campaign_match())
                && played.level() == level
                && played.is_complete()
                && history.counts(record)
            {
                runs.entry(run).or_default().push((record, played));
            }
        }
        let mut tables = Self::default();
        for (run, matches) in runs {
            if let Some(&first) = matches.iter().find(|(_, played)| played.number() == 1) {
                tables.single.extend(HighScore::of(history, run, &[first]));
            }
            if matches.iter().any(|(_, played)| played.number() > 1) {
                tables.marathon.extend(HighScore::of(history, run, &matches));
            }
        }
        for table in [&mut tables.single, &mut tables.marathon] {
            *table = sorted(table.drain(..), |a, b| a.rank().cmp(&b.rank()));
            table.truncate(TABLE_LENGTH);
        }
        tables
    }

    /// Where `run` stands, now that it has played `last`.
    pub(crate) fn place_of(&self, run: &Id, last: &Match) -> Place {
        let place = |table: &[HighScore]| table.iter().position(|row| row.run == *run);
        let found = match last.number() {
            1 => place(&self.single).map(|index| Place::Single(index + 1)),
            _ => place(&self.marathon).map(|index| Place::Marathon(index + 1)),
        };
        found.unwrap_or(Place::Unranked)
    }
}
