//! Every player and every record, and the ways that pages look them up.

use std::{collections::HashMap, rc::Rc};

use super::{Record, Slot, form::Author, record};
use crate::{
    profile::{Id, PlayerId, players::Roster},
    sorting::sorted,
};

pub(crate) struct History {
    pub(crate) players: Roster,
    oldest_first: Vec<Rc<Record>>,
    /// Stored records that only repeat another, under an id of their own.
    copies: Vec<Rc<Record>>,
    /// The results in each slot that is played once.
    results: HashMap<(PlayerId, Slot), Vec<Rc<Record>>>,
}

impl History {
    pub(in crate::profile) fn new(players: Roster) -> Self {
        Self { players, oldest_first: Vec::new(), copies: Vec::new(), results: HashMap::new() }
    }

    pub(in crate::profile) fn add(&mut self, record: Rc<Record>) {
        if self.original_of(&record).is_some() {
            return self.copies.push(record);
        }
        // A game that can be sent is its player's result, should a friend reply to it.
        let slot = record.number_to_send().map_or_else(|| record.slot(), Slot::Friend);
        if slot.is_played_once() {
            self.results.entry((record.player, slot)).or_default().push(record.clone());
        }
        let older = self.oldest_first.partition_point(|other| other.age() < record.age());
        self.oldest_first.insert(older, record);
    }

    /// Puts each of `changes`, a record or nothing, in the place of the record under its key.
    pub(in crate::profile) fn replace(&mut self, changes: Vec<(&str, Option<Record<Author>>)>) {
        if changes.is_empty() {
            return;
        }
        let stored = self.oldest_first.drain(..).chain(self.copies.drain(..));
        let mut records: HashMap<String, Rc<Record>> =
            stored.map(|record| (record::key(&record.id), record)).collect();
        for (key, change) in changes {
            match change {
                Some(record) => records.insert(key.to_owned(), Rc::new(self.players.own(record))),
                None => records.remove(key),
            };
        }
        self.results.clear();
        // Of two records that say the same, the first to be added is the original.
        let rank = |record: &Record| (record.id.is_derived(), record.id.first_finish().is_some());
        let (plain, others): (Vec<_>, Vec<_>) =
            records.into_values().partition(|record| rank(record) == (false, false));
        let others = sorted(oldest_first(others), |one, other| rank(one).cmp(&rank(other)));
        oldest_first(plain).into_iter().chain(others).for_each(|record| self.add(record));
    }

    /// The record that says the same as `record`, if that is a hand-in's or a later finish.
    pub(in crate::profile) fn original_of(&self, record: &Record) -> Option<&Rc<Record>> {
        if !record.id.is_derived() {
            return self.first_finish(record).filter(|first| first.is_same_finish(record));
        }
        let player = self.players.get(record.by)?.id;
        let results = self.results.get(&(player, record.slot()))?;
        results.iter().find(|result| result.has_the_moves_of(record))
    }

    /// Every record in storage, copies included.
    pub(in crate::profile) fn stored(&self) -> impl Iterator<Item = &Rc<Record>> {
        self.oldest_first.iter().chain(&self.copies)
    }

    /// Every record, oldest first.
    pub(crate) fn records(&self) -> &[Rc<Record>] {
        &self.oldest_first
    }

    pub(crate) fn record(&self, id: &Id) -> Option<&Rc<Record>> {
        self.oldest_first.iter().find(|record| record.id == *id)
    }

    pub(crate) fn of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Rc<Record>> {
        self.oldest_first.iter().filter(move |record| record.player == player)
    }

    /// How `player` did in a slot that is played once: of two results, the earlier.
    pub(crate) fn result(&self, player: PlayerId, slot: Slot) -> Option<&Rc<Record>> {
        self.results.get(&(player, slot))?.iter().min_by_key(|result| result.age())
    }

    /// Whether `record` would show `viewer` the secret of a game that they could still play.
    pub(crate) fn spoils(&self, record: &Record, viewer: PlayerId) -> bool {
        record.slot().is_played_once() && self.result(viewer, record.slot()).is_none()
    }

    /// Whether `record` is a player's only or first finish of its game.
    pub(crate) fn counts(&self, record: &Record) -> bool {
        self.result(record.player, record.slot()).is_none_or(|first| first.id == record.id)
            && self.first_finish(record).is_none_or(|first| first.player != record.player)
    }

    fn first_finish(&self, record: &Record) -> Option<&Rc<Record>> {
        let id = record.id.first_finish()?;
        self.oldest_first.iter().find(|first| first.id.as_str() == id)
    }
}

pub(in crate::profile) fn oldest_first(records: Vec<Rc<Record>>) -> Vec<Rc<Record>> {
    sorted(records, |one, other| one.age().cmp(&other.age()))
}
