//! The campaign's two tables for a level, derived from the records.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    profile::data::{History, Id, Instant, Label, PlayerId, Record},
    rules::campaign::{Level, Match, Phase, Verdict},
    sorting::sorted,
};

const TABLE_LENGTH: usize = 10;
/// A run enters the Marathon table with this many matches before its first defeat.
const SHORTEST_MARATHON: usize = 2;

/// A run's line in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HighScore {
    run: Id,
    player_id: PlayerId,
    /// It is filled in only for the runs that stay in a table, since it is slow to make.
    pub(crate) player: Label,
    pub(crate) score: u64,
    pub(crate) rounds_won: usize,
    pub(crate) rounds_played: usize,
    /// When the score was reached.
    pub(crate) ended: Instant,
}

impl HighScore {
    /// The run as it stood at the end of the best of its `matches`.
    fn of(run: &Id, matches: &[(&Record, &Match)]) -> Option<Self> {
        let (record, best) = matches
            .iter()
            .min_by_key(|(_, played)| (Reverse(played.standing().score()), played.number()))?;
        let up_to_best = matches
            .iter()
            .map(|(_, played)| played)
            .filter(|played| played.number() <= best.number());
        Some(Self {
            run: run.clone(),
            player_id: record.player,
            player: Label::default(),
            score: best.standing().score(),
            rounds_won: up_to_best.clone().map(|played| played.rounds_won()).sum(),
            rounds_played: up_to_best.map(|played| played.rounds_played()).sum(),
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
    /// Runs that played two matches or more before their first defeat, by their best score at the
    /// end of one of those matches.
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
    /// Ranks the runs of `level`, whoever played them, and keeps the ten best in each table.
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
                tables.single.extend(HighScore::of(run, &[first]));
            }
            let marathon = before_first_defeat(matches);
            if marathon.len() >= SHORTEST_MARATHON {
                tables.marathon.extend(HighScore::of(run, &marathon));
            }
        }
        for table in [&mut tables.single, &mut tables.marathon] {
            *table = sorted(table.drain(..), |a, b| a.rank().cmp(&b.rank()));
            table.truncate(TABLE_LENGTH);
            for row in table {
                row.player = history.players.label(row.player_id);
            }
        }
        tables
    }

    /// The place of `run` after its match `last`: in the table of single matches if that was its
    /// first, and otherwise in the Marathon table.
    pub(crate) fn place_of(&self, run: &Id, last: &Match) -> Place {
        let place = |table: &[HighScore]| table.iter().position(|row| row.run == *run);
        let found = match last.number() {
            1 => place(&self.single).map(|index| Place::Single(index + 1)),
            _ => place(&self.marathon).map(|index| Place::Marathon(index + 1)),
        };
        found.unwrap_or(Place::Unranked)
    }
}

/// Whether `run` reaches its match `number`, counting from 1, with no defeat before it. Only then
/// can that match count for the Marathon table.
pub(crate) fn reaches_undefeated(history: &History, run: &Id, number: u32) -> bool {
    let mut matches = Vec::new();
    for record in history.records() {
        if let Some(played) = record.campaign_match()
            && record.run.as_ref() == Some(run)
            && history.counts(record)
        {
            matches.push((&**record, played));
        }
    }
    before_first_defeat(matches).len() + 1 >= number as usize
}

/// The first matches of one run, in order, up to its first defeat, which is left out.
///
/// They also stop at a match whose record is missing, since that one may have been a defeat.
fn before_first_defeat<'a>(matches: Vec<(&'a Record, &'a Match)>) -> Vec<(&'a Record, &'a Match)> {
    let in_order = sorted(matches, |(_, one), (_, other)| one.number().cmp(&other.number()));
    let mut undefeated = Vec::new();
    for (record, played) in in_order {
        let place = played.number() as usize;
        // Two players may each have finished the same match, from one backup.
        if place == undefeated.len() {
            continue;
        }
        if place > undefeated.len() + 1 || played.phase() == Phase::Over(Verdict::Defeat) {
            break;
        }
        undefeated.push((record, played));
    }
    undefeated
}
