//! Every record, and the ways that pages look them up.

use std::{cmp::Ordering, rc::Rc};

use super::{Instant, PhonePlay, Record, record::Id};
use crate::rules::{Date, Name, phone::Challenge};

/// Every record, oldest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    records: Vec<Rc<Record>>,
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) best: usize,
}

impl Streak {
    pub(super) fn count(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

fn age(record: &Record) -> (Instant, &Id) {
    (record.ended, &record.id)
}

/// Sorts by `order`, then oldest first. Not generic, so that the download holds one sort only.
pub(super) fn sort(records: &mut [Rc<Record>], order: fn(&Record, &Record) -> Ordering) {
    records.sort_unstable_by(|a, b| order(a, b).then_with(|| age(a).cmp(&age(b))));
}

impl History {
    pub(super) fn new(mut records: Vec<Rc<Record>>) -> Self {
        sort(&mut records, |_, _| Ordering::Equal);
        Self { records }
    }

    pub(super) fn add(&mut self, record: Rc<Record>) {
        let index = self.records.partition_point(|earlier| age(earlier) < age(&record));
        self.records.insert(index, record);
    }

    /// Puts `record`, or nothing, in the place of any record that has `id`.
    pub(super) fn replace(&mut self, id: &str, record: Option<Rc<Record>>) {
        self.records.retain(|old| old.id.as_str() != id);
        if let Some(record) = record {
            self.add(record);
        }
    }

    pub(crate) fn records(&self) -> &[Rc<Record>] {
        &self.records
    }

    pub(crate) fn of(&self, player: &Name) -> impl DoubleEndedIterator<Item = &Rc<Record>> {
        self.records.iter().filter(move |record| record.player == *player)
    }

    /// The records that `keep` accepts, by `order`, then oldest first.
    pub(super) fn select(
        &self,
        keep: &dyn Fn(&Record) -> bool,
        order: fn(&Record, &Record) -> Ordering,
    ) -> Vec<Rc<Record>> {
        let mut kept: Vec<_> = self.records.iter().filter(|record| keep(record)).cloned().collect();
        sort(&mut kept, order);
        kept
    }

    /// Every name on record, in order.
    pub(crate) fn players(&self) -> Vec<Name> {
        let mut players: Vec<Name> = Vec::new();
        for record in &self.records {
            if let Err(index) = players.binary_search(&record.player) {
                players.insert(index, record.player.clone());
            }
        }
        players
    }

    /// The daily games that count for `player`, by date: of two for one day, the earlier.
    pub(crate) fn dailies(&self, player: &Name) -> Vec<Rc<Record>> {
        let is_theirs = |record: &Record| record.date().is_some() && record.player == *player;
        let mut dailies = self.select(&is_theirs, |a, b| a.date().cmp(&b.date()));
        dailies.dedup_by_key(|record| record.date());
        dailies
    }

    /// Days in a row on which `player` found that day's number. It holds while today is unplayed.
    pub(crate) fn day_streak(&self, player: &Name, today: Date) -> Streak {
        let mut streak = Streak::default();
        let mut due = None;
        for record in self.dailies(player) {
            if record.phone().is_some_and(PhonePlay::is_on_time) {
                if record.date() != due {
                    streak.count(false);
                }
                streak.count(record.outcome().is_win());
                due = record.date().and_then(Date::next);
            }
        }
        if due.is_some_and(|due| due < today) {
            streak.count(false);
        }
        streak
    }

    /// Each challenge with its records in order of name; the last one played comes first.
    pub(crate) fn challenges(&self) -> Vec<(Challenge, Vec<Rc<Record>>)> {
        let records = self.select(&|record| record.challenge().is_some(), |a, b| {
            a.challenge().cmp(&b.challenge()).then_with(|| a.player.cmp(&b.player))
        });
        let mut groups: Vec<_> = records.chunk_by(|a, b| a.challenge() == b.challenge()).collect();
        let newest_first = self.records.iter().rev().filter_map(|record| record.challenge());
        newest_first
            .filter_map(|challenge| {
                let index = groups.binary_search_by_key(&Some(challenge), |g| g[0].challenge());
                Some((challenge, groups.remove(index.ok()?).to_vec()))
            })
            .collect()
    }
}
