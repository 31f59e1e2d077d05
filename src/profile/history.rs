//! Every record, and the ways that pages look them up.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

use super::Record;
use crate::{
    games::Slot,
    rules::{Date, Name, phone::Challenge},
};

#[derive(Default)]
pub(crate) struct History {
    oldest_first: Vec<Rc<Record>>,
    /// The result that counts in each slot that is played once: of two, the earlier.
    results: HashMap<(Name, Slot), Rc<Record>>,
}

impl FromIterator<Rc<Record>> for History {
    fn from_iter<I: IntoIterator<Item = Rc<Record>>>(records: I) -> Self {
        let mut records = Vec::from_iter(records);
        records.sort_unstable_by(|a, b| a.age().cmp(&b.age()));
        let mut history = Self::default();
        records.into_iter().for_each(|record| history.add(record));
        history
    }
}

impl History {
    pub(super) fn add(&mut self, record: Rc<Record>) {
        if record.slot().is_played_once() {
            let place = (record.player.clone(), record.slot());
            let result = self.results.entry(place).or_insert_with(|| record.clone());
            if record.age() < result.age() {
                *result = record.clone();
            }
        }
        let older = self.oldest_first.partition_point(|other| other.age() < record.age());
        self.oldest_first.insert(older, record);
    }

    /// Puts each of `changes`, a record or nothing, in the place of the record under its key.
    pub(super) fn replace(&mut self, changes: HashMap<String, Option<Record>>) {
        if !changes.is_empty() {
            self.oldest_first.retain(|record| !changes.contains_key(&record.id.key()));
            let added = changes.into_values().flatten().map(Rc::new);
            *self = self.oldest_first.drain(..).chain(added).collect();
        }
    }

    /// Every record, oldest first.
    pub(crate) fn records(&self) -> &[Rc<Record>] {
        &self.oldest_first
    }

    pub(crate) fn of(&self, player: &Name) -> impl DoubleEndedIterator<Item = &Rc<Record>> {
        self.oldest_first.iter().filter(move |record| record.player == *player)
    }

    /// How `player` did in a slot that is played once.
    pub(crate) fn result(&self, player: &Name, slot: Slot) -> Option<&Rc<Record>> {
        self.results.get(&(player.clone(), slot))
    }

    /// The daily games that count for `player`.
    pub(crate) fn dailies(&self, player: &Name) -> BTreeMap<Date, Rc<Record>> {
        let theirs = self.results.values().filter(|record| record.player == *player);
        theirs.filter_map(|record| Some((record.phone()?.origin.date()?, record.clone()))).collect()
    }

    /// Every name on record.
    pub(crate) fn players(&self) -> BTreeSet<Name> {
        self.oldest_first.iter().map(|record| record.player.clone()).collect()
    }

    /// Each challenge with its records in order of name; the last one played comes first.
    pub(crate) fn challenges(&self) -> Vec<(Challenge, Vec<Rc<Record>>)> {
        let (mut order, mut groups) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for record in self.oldest_first.iter().rev() {
            if let Slot::Challenge(challenge) = record.slot() {
                order.extend((!groups.contains_key(&challenge)).then_some(challenge));
                groups.entry(challenge).or_default().push(record.clone());
            }
        }
        for records in groups.values_mut() {
            records.sort_unstable_by(|a, b| (&a.player, a.age()).cmp(&(&b.player, b.age())));
        }
        order.iter().filter_map(|challenge| groups.remove_entry(challenge)).collect()
    }
}
