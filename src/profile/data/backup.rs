//! What an export file holds.

use std::rc::Rc;

use super::{
    Endings, Identity, Joins, PlayerId, Program, Record, SavedGame, Slot, StoredChallenge,
};

/// The data of one player, of one class or of a whole browser.
#[derive(Default)]
pub(crate) struct Backup {
    pub(crate) identities: Vec<Identity>,
    pub(crate) joins: Joins,
    pub(crate) challenges: Vec<StoredChallenge>,
    pub(crate) endings: Endings,
    pub(crate) programs: Vec<Program>,
    /// The games that are under way.
    pub(crate) games: Vec<SavedGame>,
    /// The finished games. When a file is read, they are sorted with the oldest first.
    pub(crate) records: Vec<Rc<Record>>,
}

impl Backup {
    /// The id and the slot of every game, finished or not.
    pub(crate) fn ids_and_slots(&self) -> impl Iterator<Item = (PlayerId, Slot)> {
        let finished = self.records.iter().map(|record| (record.by, record.slot()));
        finished.chain(self.games.iter().map(|game| (game.by, game.slot())))
    }
}
