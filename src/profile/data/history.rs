//! Every player and every record, with the ways in which pages look them up.

use std::{collections::HashMap, rc::Rc};

use super::{Id, PlayerId, Record, Roster, Slot};
use crate::sorting::sorted;

/// The players and their finished games.
///
/// Storage may hold one game twice under two ids, for instance once from a pupil's hand-in and once
/// from that pupil's backup. The second is called a duplicate, and pages never see it.
#[derive(Clone)]
pub(crate) struct History {
    pub(crate) players: Roster,
    /// Every stored record, duplicates included.
    by_id: HashMap<Id, Rc<Record>>,
    oldest_first: Vec<Rc<Record>>,
    /// Each player's finished games in the slots that are played once. There is usually one per
    /// slot.
    results: HashMap<(PlayerId, Slot), Vec<Rc<Record>>>,
    /// The second finishes of games that two devices ended in different ways. They are rare.
    later_finishes: Vec<Rc<Record>>,
    /// The duplicates that were played under another id than their original. If the two ids are
    /// separated, each has its own record again.
    hidden_by_joins: Vec<Rc<Record>>,
}

impl History {
    /// A history with no record yet.
    pub(in crate::profile) fn new(players: Roster) -> Self {
        Self {
            players,
            by_id: HashMap::new(),
            oldest_first: Vec::new(),
            results: HashMap::new(),
            later_finishes: Vec::new(),
            hidden_by_joins: Vec::new(),
        }
    }

    /// Every record, oldest first.
    pub(crate) fn records(&self) -> &[Rc<Record>] {
        &self.oldest_first
    }

    pub(crate) fn record(&self, id: &Id) -> Option<&Rc<Record>> {
        self.by_id.get(id)
    }

    /// The records of `player`, oldest first.
    pub(crate) fn of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Rc<Record>> {
        self.oldest_first.iter().filter(move |record| record.player == player)
    }

    /// How `player` did in a slot that is played once. If they finished it twice, on two devices,
    /// this is the earlier finish.
    pub(crate) fn result(&self, player: PlayerId, slot: Slot) -> Option<&Rc<Record>> {
        self.results(player, slot).iter().min_by_key(|result| result.time_order())
    }

    /// Whether `record` would show `viewer` the secret of a game that they could still play.
    pub(crate) fn spoils(&self, record: &Record, viewer: PlayerId) -> bool {
        record.slot().is_played_once() && self.result(viewer, record.slot()).is_none()
    }

    /// Whether `record` counts in statistics. If a player has finished the same game twice, on two
    /// devices, only the earlier finish counts.
    pub(crate) fn counts(&self, record: &Record) -> bool {
        let first_in_slot = self.result(record.player, record.slot());
        first_in_slot.is_none_or(|first| first.id == record.id)
            && self.first_finish(record).is_none_or(|first| first.player != record.player)
    }

    /// Whether a game that was begun under `id` has been finished in `slot`. It is always false for
    /// a slot that can be played many times.
    ///
    /// The player's other ids are ignored, because their join may be undone.
    pub(in crate::profile) fn was_finished_by(&self, id: PlayerId, slot: Slot) -> bool {
        let results = self.results(self.players.owner_of(id), slot).iter();
        let hidden = self.hidden_by_joins.iter().filter(|record| record.slot() == slot);
        slot.is_played_once() && results.chain(hidden).any(|result| result.by == id)
    }

    /// The records that a backup must hold: those that pages see, and those that a join hides.
    pub(in crate::profile) fn records_to_back_up(&self) -> Vec<Rc<Record>> {
        [&self.oldest_first[..], &self.hidden_by_joins].concat()
    }

    /// Every stored record, duplicates included, in no particular order.
    pub(in crate::profile) fn records_with_duplicates(&self) -> impl Iterator<Item = &Rc<Record>> {
        self.by_id.values()
    }

    /// The record that already holds the same game as `record`, under another game id.
    ///
    /// Only two kinds of record can have such an original: one that came in a hand-in, and a later
    /// finish of a game that two devices ended.
    pub(in crate::profile) fn original_of(&self, record: &Record) -> Option<&Rc<Record>> {
        if record.id.is_derived() {
            let results = self.results(self.players.owner_of(record.by), record.slot());
            return results.iter().find(|result| result.has_same_moves(record));
        }
        let game_id = record.id.first_finish()?;
        let later_finishes =
            self.later_finishes.iter().filter(|other| other.id.first_finish() == Some(game_id));
        let mut finishes = self.first_finish(record).into_iter().chain(later_finishes);
        finishes.find(|other| other.is_same_finish(record))
    }

    /// Adds the records in `written`, each in place of any record with its id, and drops those whose
    /// ids are in `removed`.
    pub(in crate::profile) fn update(&mut self, written: Vec<Record>, removed: &[Id]) {
        let mut needs_indexing = written.len() > 1;
        for id in removed {
            needs_indexing |= self.by_id.remove(id).is_some();
        }
        self.by_id.reserve(written.len());
        for mut record in written {
            record.player = self.players.resolve_or_create_owner(record.by);
            let record = Rc::new(record);
            let is_new = self.by_id.insert(record.id.clone(), record.clone()).is_none();
            // A game that has just ended is added at a cost that does not grow with the history.
            if !needs_indexing && is_new && self.is_unrelated_to_the_others(&record) {
                self.index(record);
            } else {
                needs_indexing = true;
            }
        }
        if needs_indexing {
            self.index_all_again();
        }
    }

    /// Whether `record` can be neither a duplicate nor the original of one.
    fn is_unrelated_to_the_others(&self, record: &Record) -> bool {
        let is_its_later_finish =
            |other: &Rc<Record>| other.id.first_finish() == Some(record.id.as_str());
        record.id.first_finish().is_none()
            && !self.later_finishes.iter().any(is_its_later_finish)
            && self.results(record.player, record.slot()).is_empty()
    }

    /// Rebuilds every list from `by_id`, and decides again which records are duplicates.
    fn index_all_again(&mut self) {
        self.oldest_first.clear();
        self.results.clear();
        self.later_finishes.clear();
        self.hidden_by_joins.clear();
        // Of two records that hold the same game, the one that is indexed first is the original.
        // So a player's own records come before those from hand-ins.
        let mut records = Vec::new();
        for record in self.by_id.values() {
            let group = (record.id.is_derived(), record.id.first_finish().is_some());
            records.push((group, record.clone()));
        }
        let records = sorted(records, |(group, record), (other_group, other)| {
            group.cmp(other_group).then_with(|| record.time_order().cmp(&other.time_order()))
        });
        for (_, record) in records {
            self.index(record);
        }
    }

    /// Makes `record` visible to pages, unless it is a duplicate.
    fn index(&mut self, record: Rc<Record>) {
        if let Some(original) = self.original_of(&record) {
            if original.by != record.by {
                self.hidden_by_joins.push(record);
            }
            return;
        }
        // A game that can be sent to a friend is indexed under the secret number that it sends.
        // When the friend's reply is opened, the page then finds this game instead of offering the
        // same number again.
        let slot = record.number_to_send().map_or_else(|| record.slot(), Slot::Friend);
        if slot.is_played_once() {
            self.results.entry((record.player, slot)).or_default().push(record.clone());
        }
        if record.id.first_finish().is_some() {
            self.later_finishes.push(record.clone());
        }
        let is_older = |other: &Rc<Record>| other.time_order() < record.time_order();
        if self.oldest_first.last().is_none_or(is_older) {
            self.oldest_first.push(record);
        } else {
            self.oldest_first.insert(self.oldest_first.partition_point(is_older), record);
        }
    }

    /// The finished games of `player` in `slot`, if that slot is played once.
    fn results(&self, player: PlayerId, slot: Slot) -> &[Rc<Record>] {
        if !slot.is_played_once() {
            return &[];
        }
        self.results.get(&(player, slot)).map_or(&[], Vec::as_slice)
    }

    /// If `record` is a later finish of its game, the first finish.
    fn first_finish(&self, record: &Record) -> Option<&Rc<Record>> {
        self.by_id.get(&Id::try_from(record.id.first_finish()?.to_owned()).ok()?)
    }
}
