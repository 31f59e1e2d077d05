//! Reading and writing records, and keeping the cached history up to date.

use std::rc::Rc;

use super::{
    Repository,
    cache::{self, Cache},
    keys,
};
use crate::{
    profile::{
        data::{History, Id, Identity, Joins, Record, Roster},
        formats::{Format, StoredRecord, read_stored_record, stored_record_form},
    },
    store::Full,
};

impl Repository {
    /// Every player and every record. The first call reads them all, and later calls read only what
    /// has changed since.
    pub(crate) fn history(&self) -> Rc<History> {
        // A page is drawn again when a key that it has read changes. So these keys are noted as
        // read, even when the history comes from the cache.
        for start in cache::SOURCES {
            self.store.note_read(start);
        }
        let cache = self.cache.take().and_then(|cache| self.update_cache(cache));
        let cache = cache.unwrap_or_else(|| self.read_history());
        let history = cache.history.clone();
        self.cache.replace(Some(cache));
        history
    }

    /// Reads one record without loading the history. Its `player` takes no account of joins.
    pub(crate) fn record(&self, id: &Id) -> Option<Record> {
        let nobody = Roster::new(self.alphabet.clone(), Joins::default());
        Some(self.read_record(&keys::record(id), &nobody)?.record)
    }

    /// Stores a finished game, unless another tab has already stored one under its id.
    pub(crate) fn add_record(&self, record: &Record) {
        if self.record(&record.id).is_none() {
            self.write_after_reading(&keys::record(&record.id), &stored_record_form(record));
        }
    }

    pub(super) fn read_record(&self, key: &str, roster: &Roster) -> Option<StoredRecord> {
        let here = self.local_players(roster);
        self.store.read_with(key, |json| read_stored_record(keys::record_id(key)?, json, here))
    }

    fn read_history(&self) -> Cache {
        let mut history = History::new(self.read_roster());
        self.read_records_into(&mut history, &self.store.keys(keys::RECORDS));
        Cache { history: Rc::new(history), chosen_id: self.chosen_id(), changed_keys: Vec::new() }
    }

    /// Reads the keys that have changed, and applies them to the cached history.
    ///
    /// Returns `None` if a record may now belong to another player, as when two players have been
    /// joined or one has been removed. The whole history must then be read again.
    fn update_cache(&self, mut cache: Cache) -> Option<Cache> {
        if cache.changed_keys.is_empty() {
            return Some(cache);
        }
        let history = Rc::make_mut(&mut cache.history);
        let mut record_keys = Vec::new();
        for key in std::mem::take(&mut cache.changed_keys) {
            if key.starts_with(keys::RECORDS) {
                record_keys.push(key);
            } else if key.starts_with(keys::IDENTITIES) {
                self.update_player(&mut history.players, self.read(&key)?)?;
            } else if key == keys::CHOSEN_PLAYER && self.identity(cache.chosen_id).is_some() {
                // The player has changed. The one who left has a stored identity, so reading
                // everything again would give the same list of players.
                cache.chosen_id = self.chosen_id();
                let is_imported = false;
                history.players.insert_if_unknown(Identity::nameless(cache.chosen_id, is_imported));
            } else {
                return None;
            }
        }
        self.read_records_into(history, &record_keys);
        Some(cache)
    }

    /// Puts a new or changed `identity` into `roster`.
    ///
    /// Returns `None`, and changes nothing, if its player has joined ids and a different one of
    /// them would now stand for the player. All their records would then need updating.
    fn update_player(&self, roster: &mut Roster, identity: Identity) -> Option<()> {
        let player = self.player_with(identity, &self.joins());
        for id in player.ids() {
            if roster.get(id).is_some_and(|known| known.id != player.id) {
                return None;
            }
        }
        roster.insert(player);
        Some(())
    }

    /// Replaces the text of a record with today's form of it. Pages are not told, since the record
    /// itself does not change.
    fn write_again(&self, key: &str, stored: &StoredRecord) -> Result<(), Full> {
        // The player's id may be derived from a seed that is still waiting for room.
        if self.store.has_pending_writes() {
            return Err(Full);
        }
        if let Some(author) = &stored.author
            && self.identity(author.id).is_none()
        {
            self.store.write_now_or_fail(&keys::identity(author.id), &author.to_form())?;
        }
        self.store.write_now_or_fail(key, &stored_record_form(&stored.record))
    }

    /// Reads `record_keys` into `history`. A record whose key is gone or damaged is dropped from
    /// it. An older record that shows a fixed secret is written again without it.
    fn read_records_into(&self, history: &mut History, record_keys: &[String]) {
        let mut written = Vec::with_capacity(record_keys.len());
        let mut removed = Vec::new();
        for key in record_keys {
            let Some(stored) = self.read_record(key, &history.players) else {
                removed.extend(keys::record_id(key));
                continue;
            };
            if stored.shows_secret {
                // With no room the old text stays, and the next visit tries again.
                let _ = self.write_again(key, &stored);
            }
            if let Some(author) = stored.author {
                history.players.insert_if_unknown(author);
            }
            written.push(stored.record);
        }
        history.update(written, &removed);
    }
}
