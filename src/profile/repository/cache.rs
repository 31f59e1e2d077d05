//! The history, kept in memory so that the records are read only once per visit.

use std::rc::Rc;

use super::keys;
use crate::profile::data::{History, PlayerId};

pub(super) struct Cache {
    pub(super) history: Rc<History>,
    /// The id that was playing when the history was last brought up to date.
    pub(super) chosen_id: PlayerId,
    /// The keys that have changed since then. They are read again when the history is next needed.
    pub(super) changed_keys: Vec<String>,
}

/// The history is made from the keys that begin with one of these.
pub(super) const SOURCES: [&str; 4] =
    [keys::RECORDS, keys::IDENTITIES, keys::JOINS, keys::CHOSEN_PLAYER];

impl Cache {
    pub(super) fn note_change(&mut self, key: &str) {
        if SOURCES.iter().any(|start| key.starts_with(start)) {
            self.changed_keys.push(key.to_owned());
        }
    }
}
