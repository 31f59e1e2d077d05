//! Everything that players keep: preferences, games in progress, and the record of finished ones.
//!
//! Storage is the one source of truth. Each move reads its game afresh, plays, and writes it back,
//! so a reload or a second tab has nothing to catch up on.

mod file;
mod format;
mod games;
mod high_scores;
mod history;
mod phone;
mod preferences;
mod record;
mod statistics;
mod store;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use std::rc::Rc;

pub(crate) use file::{ImportError, Imported, MAX_FILE_BYTES};
pub(crate) use high_scores::{HighScore, HighScores, Place};
pub(crate) use history::{History, Streak};
pub(crate) use phone::Table;
pub(crate) use preferences::Theme;
pub(crate) use record::{Instant, Origin, Outcome, PhonePlay, Play, Record, Sitting};
pub(crate) use statistics::{Category, Statistics};
pub(crate) use store::{Fault, Full, Storage};

use crate::rules::{Chance, Name};
use record::Id;
use store::Store;

const RECORD_KEYS: &str = "record.";

/// The players of one browser, and all that they have done.
pub(crate) struct Profile {
    store: Store,
    chance: Box<dyn Chance>,
    clock: fn() -> Instant,
    /// Read when first needed, so that a move costs the same however long the history is.
    history: Option<Rc<History>>,
}

impl Profile {
    /// With no `storage`, everything works and nothing outlives the visit.
    pub(crate) fn new(
        storage: Option<Box<dyn Storage>>,
        chance: Box<dyn Chance>,
        clock: fn() -> Instant,
    ) -> Self {
        Self { store: Store::new(storage), chance, clock, history: None }
    }

    /// What has gone wrong with storage and was not dismissed.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.store.faults()
    }

    pub(crate) fn dismiss_faults(&mut self) {
        self.store.dismiss_faults();
    }

    /// Whether anything changed since the last call, so that the page is out of date.
    pub(crate) fn take_changed(&mut self) -> bool {
        self.store.take_changed()
    }

    /// Another tab wrote `stored_key`; with no key, anything may have changed.
    pub(crate) fn changed_elsewhere(&mut self, stored_key: Option<&str>) {
        match stored_key.map(store::own_key) {
            None => self.history = None,
            Some(None) => return,
            Some(Some(key)) => {
                self.store.yield_to_storage(key);
                self.reread_record(key);
            }
        }
        self.store.mark_changed();
    }

    pub(crate) fn history(&mut self) -> Rc<History> {
        let history = self.history.take().unwrap_or_else(|| {
            let keys = self.store.keys(RECORD_KEYS);
            Rc::new(History::new(keys.iter().filter_map(|key| self.read_record(key)).collect()))
        });
        self.history = Some(history.clone());
        history
    }

    pub(crate) fn delete_records_of(&mut self, player: &Name) {
        let keys = self.history().of(player).map(|record| record_key(&record.id)).collect();
        self.store.erase(keys);
        self.history = None;
    }

    pub(crate) fn erase_everything(&mut self) {
        self.store.erase_everything();
        self.history = None;
    }

    fn read_record(&mut self, key: &str) -> Option<Rc<Record>> {
        let belongs = |record: &Record| key.strip_prefix(RECORD_KEYS) == Some(record.id.as_str());
        self.store.read(key, |json| format::decode(json).filter(belongs)).map(Rc::new)
    }

    /// Reads one record, not the whole history: an import in another tab comes here for each.
    fn reread_record(&mut self, key: &str) {
        if let Some(id) = key.strip_prefix(RECORD_KEYS)
            && let Some(mut history) = self.history.take()
        {
            Rc::make_mut(&mut history).replace(id, self.read_record(key));
            self.history = Some(history);
        }
    }

    /// Puts a finished game on record, unless another tab already has.
    fn record(&mut self, id: Id, player: Name, play: Play) {
        let key = record_key(&id);
        if self.read_record(&key).is_some() {
            return;
        }
        let record = Record { id, player, ended: (self.clock)(), play };
        self.store.write(&key, &format::encode(&record));
        if let Some(history) = &mut self.history {
            Rc::make_mut(history).add(Rc::new(record));
        }
    }

    fn sit_down<G>(&mut self, game: G) -> Sitting<G> {
        Sitting { id: self.new_id(), player: self.player(), game }
    }

    /// An id that no record has, even if the clock stands still and chance repeats itself.
    fn new_id(&mut self) -> Id {
        let (mut now, salt) = ((self.clock)(), self.chance.next_u64());
        loop {
            let id = Id::new(now, salt);
            if [&id, &id.of_match(1)].iter().all(|id| self.read_record(&record_key(id)).is_none()) {
                return id;
            }
            now += 1;
        }
    }
}

/// A key per record: two tabs that finish together cannot overwrite each other.
fn record_key(id: &Id) -> String {
    format!("{RECORD_KEYS}{}", id.as_str())
}
