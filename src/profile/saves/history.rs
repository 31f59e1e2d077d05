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
    /// The result that counts in each slot that is played once: of two, the earlier.
    results: HashMap<(PlayerId, Slot), Rc<Record>>,
}

impl History {
    pub(in crate::profile) fn new(players: Roster) -> Self {
        Self { players, oldest_first: Vec::new(), results: HashMap::new() }
    }

    pub(in crate::profile) fn add(&mut self, record: Rc<Record>) {
        // A game that can be sent is its player's result, should a friend reply to it.
        let slot = record.number_to_send().map_or_else(|| record.slot(), Slot::Friend);
        if slot.is_played_once() {
            let place = (record.player, slot);
            let result = self.results.entry(place).or_insert_with(|| record.clone());
            if record.age() < result.age() {
                *result = record.clone();
            }
        }
        let older = self.oldest_first.partition_point(|other| other.age() < record.age());
        self.oldest_first.insert(older, record);
    }

    /// Puts each of `changes`, a record or nothing, in the place of the record under its key.
    pub(in crate::profile) fn replace(&mut self, changes: Vec<(&str, Option<Record<Author>>)>) {
        if changes.is_empty() {
            return;
        }
        let mut records: HashMap<String, Rc<Record>> =
            self.oldest_first.drain(..).map(|record| (record::key(&record.id), record)).collect();
        for (key, change) in changes {
            match change {
                Some(record) => {
                    let owner = self.players.owner(&record.player);
                    records.insert(key.to_owned(), Rc::new(record.owned_by(owner)))
                }
                None => records.remove(key),
            };
        }
        self.results.clear();
        oldest_first(records.into_values().collect())
            .into_iter()
            .for_each(|record| self.add(record));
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

    /// How `player` did in a slot that is played once.
    pub(crate) fn result(&self, player: PlayerId, slot: Slot) -> Option<&Rc<Record>> {
        self.results.get(&(player, slot))
    }

    /// Whether `record` would show `viewer` the secret of a game that they could still play.
    pub(crate) fn spoils(&self, record: &Record, viewer: PlayerId) -> bool {
        record.slot().is_played_once() && self.result(viewer, record.slot()).is_none()
    }

    /// Whether `record` is a player's only or first go at its game.
    pub(crate) fn counts(&self, record: &Record) -> bool {
        self.result(record.player, record.slot()).is_none_or(|first| first.id == record.id)
    }
}

pub(in crate::profile) fn oldest_first(records: Vec<Rc<Record>>) -> Vec<Rc<Record>> {
    sorted(records, |one, other| one.age().cmp(&other.age()))
}
