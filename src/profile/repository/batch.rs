//! Many writes at once, for an import or for a set of hand-ins.

use std::rc::Rc;

use serde::Serialize;

use super::{
    Repository,
    keys::{self, Stored},
};
use crate::{
    profile::{
        data::{History, Id, Record, merged_if_changed},
        formats::stored_record_form,
    },
    store::{Full, SavedText},
};

/// How many characters a batch leaves free. That is enough for some two hundred games.
const ROOM_TO_PLAY: usize = 50_000;

/// A series of writes that differ from ordinary ones in two ways.
///
/// A write that does not fit fails, instead of waiting in memory. And neither the history nor the
/// pages hear of any write until [`Self::finish`], so the cost does not grow with the history.
pub(crate) struct Batch<'a> {
    repository: &'a Repository,
    written: Vec<String>,
    room: Room,
    /// While a group of writes is open: what each written key held before, oldest first.
    undo_log: Option<Vec<SavedText>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Room {
    /// The batch has not needed a new key yet.
    NotReserved,
    Reserved,
    /// A write was refused. No new key is written after that, however small, so that no game gets
    /// in without its player.
    Exhausted,
}

impl<'a> Batch<'a> {
    pub(crate) fn new(repository: &'a Repository) -> Self {
        Self { repository, written: Vec::new(), room: Room::NotReserved, undo_log: None }
    }

    /// The history as it was before the batch.
    pub(crate) fn history(&self) -> Rc<History> {
        self.repository.history()
    }

    /// The record under `id` now, even if it was written by this batch.
    pub(crate) fn record(&self, id: &Id) -> Option<Record> {
        Some(self.repository.read_record(&keys::record(id), &self.history().players)?.record)
    }

    /// Merges `value` with its stored version. Returns whether that changed anything.
    pub(crate) fn merge_and_save<T: Stored>(&mut self, value: T) -> Result<bool, Full> {
        let key = value.key();
        let stored = self.repository.read(&key);
        let is_new_key = stored.is_none();
        let Some(merged) = merged_if_changed(stored, value) else { return Ok(false) };
        self.write(key, &merged.to_form(), is_new_key)?;
        Ok(true)
    }

    /// Stores `record`, once [`Self::record`] has found none under its id.
    pub(crate) fn add_record(&mut self, record: &Record) -> Result<(), Full> {
        self.write(keys::record(&record.id), &stored_record_form(record), true)
    }

    /// Stores `record` in place of the one that [`Self::record`] has found under its id.
    pub(crate) fn replace_record(&mut self, record: &Record) -> Result<(), Full> {
        self.write(keys::record(&record.id), &stored_record_form(record), false)
    }

    /// Begins a group of writes that are to be kept together or not at all.
    pub(crate) fn begin_group(&mut self) {
        self.undo_log = Some(Vec::new());
    }

    pub(crate) fn keep_group(&mut self) {
        self.undo_log = None;
    }

    pub(crate) fn undo_group(&mut self) {
        for saved_text in self.undo_log.take().into_iter().flatten().rev() {
            self.repository.store.put_back(saved_text);
        }
    }

    pub(crate) fn ran_out_of_room(&self) -> bool {
        self.room == Room::Exhausted
    }

    /// Ends the batch: releases the storage that it had set aside for later games, and tells the
    /// cache and the pages what was written.
    pub(crate) fn finish(self) {
        self.repository.store.release_room();
        for key in &self.written {
            self.repository.note_change(key);
        }
        self.repository.store.tell_watchers();
    }

    /// Writes `form` under `key`, or fails if there is no room. A new key must also leave some room
    /// free for later games.
    ///
    /// After `begin_group`, what the key held is noted first, so that `undo_group` can put it back.
    fn write(&mut self, key: String, form: &impl Serialize, is_new_key: bool) -> Result<(), Full> {
        let store = &self.repository.store;
        if is_new_key {
            self.reserve_room_to_play()?;
        }
        if let Some(undo_log) = &mut self.undo_log {
            undo_log.push(if is_new_key {
                SavedText::absent(&key)
            } else {
                store.saved_text(&key)
            });
        }
        if store.write_now_or_fail(&key, form).is_err() {
            self.room = Room::Exhausted;
            return Err(Full);
        }
        self.written.push(key);
        Ok(())
    }

    /// Sets [`ROOM_TO_PLAY`] characters aside, the first time that it is called, so that an import
    /// cannot fill the storage completely. It fails once any write has been refused.
    fn reserve_room_to_play(&mut self) -> Result<(), Full> {
        if self.room == Room::NotReserved {
            self.room = match self.repository.store.reserve_room(ROOM_TO_PLAY) {
                Ok(()) => Room::Reserved,
                Err(Full) => Room::Exhausted,
            };
        }
        if self.ran_out_of_room() { Err(Full) } else { Ok(()) }
    }
}
