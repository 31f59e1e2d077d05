//! The players of one browser, and all that they keep.
//!
//! Storage is the one source of truth. Statistics, streaks and tables are functions of the records.

pub(crate) mod backup;
pub(crate) mod challenges;
pub(crate) mod players;
pub(crate) mod preferences;
pub(crate) mod saves;
pub(crate) mod scores;

mod clock;
mod fact;
mod id;
mod link_error;
#[cfg(test)]
pub(crate) mod tests;
mod visit;

use std::{
    cell::{Cell, Ref, RefCell},
    rc::Rc,
};

pub(crate) use clock::{Clock, Day, Instant};
pub(crate) use id::{Id, PlayerId};
pub(crate) use link_error::LinkError;

use self::{
    players::{Identity, Joins, Roster, current_player, identity::IDENTITY_KEYS, joins::JOINS_KEY},
    saves::{
        History, Record, endings,
        form::Author,
        record::{self, RECORD_KEYS},
    },
};
use crate::{
    rules::{Alphabet, Chance},
    store::Store,
};

const SEED_KEY: &str = "seed";
const CURRENT_KEY: &str = "player-now";

/// What all pages share: the store, the history read from it, chance, the time and the alphabet.
pub(crate) struct Profile {
    pub(crate) store: Store,
    pub(crate) clock: Box<dyn Clock>,
    pub(crate) alphabet: Rc<dyn Alphabet>,
    chance: RefCell<Box<dyn Chance>>,
    seed: Cell<PlayerId>,
    /// Read when first needed, so that a move costs the same however long the history is.
    history: RefCell<Option<History>>,
}

/// A visit has one profile: it equals only itself.
impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Profile {
    /// A profile that has read nothing yet, not even its seed.
    fn unread(
        store: Store,
        chance: Box<dyn Chance>,
        clock: Box<dyn Clock>,
        alphabet: Rc<dyn Alphabet>,
    ) -> Self {
        let (chance, seed, history) = (RefCell::new(chance), Cell::new(0.into()), None.into());
        Self { store, clock, alphabet, chance, seed, history }
    }

    /// The id of whoever is playing.
    pub(crate) fn current_id(&self) -> PlayerId {
        current_player(self).id
    }

    /// Every player and record. Let go of it before writing one.
    pub(crate) fn history(&self) -> Ref<'_, History> {
        // Whoever asks depends on these keys, even once they need no reading.
        [RECORD_KEYS, IDENTITY_KEYS, JOINS_KEY, CURRENT_KEY]
            .into_iter()
            .for_each(|keys| self.store.note_read(keys));
        if self.history.borrow().is_none() {
            let mut history = History::new(self.read_roster());
            let keys = self.store.keys(RECORD_KEYS);
            history.replace(keys.iter().map(|key| (key.as_str(), self.read_record(key))).collect());
            self.history.replace(Some(history));
        }
        Ref::map(self.history.borrow(), |read| read.as_ref().unwrap_or_else(|| unreachable!()))
    }

    /// A random value that this browser keeps for good. The ids that it derives are no other's.
    fn seed(&self) -> PlayerId {
        self.seed.get()
    }

    fn with_chance<T>(&self, draw: impl FnOnce(&mut dyn Chance) -> T) -> T {
        draw(&mut **self.chance.borrow_mut())
    }

    /// The id that was chosen to play. Others may have been joined to it since.
    fn chosen_id(&self) -> PlayerId {
        self.store.read(CURRENT_KEY).unwrap_or_else(|| self.seed().derive(""))
    }

    /// The players of whom something is stored, and the current one.
    fn read_roster(&self) -> Roster {
        let joins = Joins::read(self);
        let mut roster = Roster::new(self.alphabet.clone(), self.seed(), joins.clone());
        roster.put(current_player(self));
        for key in self.store.keys(IDENTITY_KEYS) {
            if let Some(identity) = self.read_fact::<Identity>(&key)
                && roster.get(identity.id).is_none()
            {
                roster.put(self.player_with(identity, &joins));
            }
        }
        roster
    }

    /// Brings the history up to date with `identity`, or forgets it if records change their player.
    fn update_roster(&self, identity: Identity) {
        let Some(mut history) = self.history.take() else { return };
        let player = self.player_with(identity, &Joins::read(self));
        let is_anothers = |id| history.players.get(id).is_some_and(|held| held.id != player.id);
        if !player.ids().into_iter().any(is_anothers) {
            history.players.put(player);
            self.history.replace(Some(history));
        }
    }

    fn read_record(&self, key: &str) -> Option<Record<Author>> {
        self.store.read_if(key, |record: &Record<Author>| record::key(&record.id) == key)
    }

    /// Puts a finished game on record, unless another tab already has.
    fn add_record(&self, record: Record) {
        let record = Record { player: self.read_player(record.by).id, ..record };
        let key = record::key(&record.id);
        if self.read_record(&key).is_none() {
            let record = Rc::new(record);
            if let Some(history) = &mut *self.history.borrow_mut() {
                history.add(record.clone());
            }
            self.store.rewrite(&key, &*record);
        }
    }

    fn forget_history(&self) {
        self.history.take();
    }

    /// Reads the players and records of these keys again, and not the whole history.
    fn reread(&self, keys: &[&str]) {
        for &key in keys {
            let identity = key.starts_with(IDENTITY_KEYS).then(|| self.read_fact(key));
            match identity {
                Some(Some(identity)) => self.update_roster(identity),
                // A removal or a join gives records another player: all is read when next needed.
                Some(None) => self.forget_history(),
                None if key == JOINS_KEY => self.forget_history(),
                None => {}
            }
        }
        let Some(mut history) = self.history.take() else { return };
        let records = keys.iter().filter(|key| key.starts_with(RECORD_KEYS));
        history.replace(records.map(|&key| (key, self.read_record(key))).collect());
        self.history.replace(Some(history));
    }

    /// An id that no ended game has, even if the clock stands still and chance repeats itself.
    fn new_id(&self) -> Id {
        let (mut now, salt) = (self.clock.now(), self.chance.borrow_mut().next_u64());
        loop {
            let id = Id::new(now, salt);
            let is_on_record = |id: &Id| self.read_record(&record::key(id)).is_some();
            if !is_on_record(&id) && !is_on_record(&id.of_match(1)) && !endings::has(self, &id) {
                return id;
            }
            now += 1;
        }
    }

    fn random_id(&self) -> PlayerId {
        PlayerId::from(self.chance.borrow_mut().next_u64()).derive(&self.clock.now().to_string())
    }

    /// Reads the seed, or draws it on a first visit.
    fn settle_seed(&self) {
        let stored = self.store.read(SEED_KEY);
        self.seed.set(stored.unwrap_or_else(|| self.random_id()));
        if stored.is_none() {
            self.store.rewrite(SEED_KEY, &self.seed());
        }
    }
}
