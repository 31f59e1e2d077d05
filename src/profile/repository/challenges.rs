//! Reading and writing stored challenges. They are saved with [`Repository::merge_and_save`].

use std::cmp::Reverse;

use super::{Repository, keys};
use crate::{
    challenge::Challenge,
    profile::data::{SeenNumbers, StoredChallenge},
    sorting::sorted,
};

impl Repository {
    pub(crate) fn challenge(&self, challenge: Challenge) -> Option<StoredChallenge> {
        self.read(&keys::challenge(challenge))
    }

    /// Every stored challenge, the latest first.
    pub(crate) fn all_challenges(&self) -> Vec<StoredChallenge> {
        let order =
            |stored: &StoredChallenge| (Reverse(stored.added_at), stored.invitation.challenge);
        sorted(self.read_all(keys::CHALLENGES), |one, other| order(one).cmp(&order(other)))
    }

    pub(crate) fn seen_numbers(&self, challenge: Challenge) -> Option<SeenNumbers> {
        self.read(&keys::seen_numbers(challenge))
    }

    /// Whether [`Self::note_opened_answers`] was ever called for `challenge`.
    pub(crate) fn has_opened_answers(&self, challenge: Challenge) -> bool {
        self.store.read(&keys::opened_answers(challenge)) == Some(true)
    }

    /// Remembers that « Je suis le professeur » was pressed in this browser. The note stays when the
    /// challenge is removed, and is in no backup.
    pub(crate) fn note_opened_answers(&self, challenge: Challenge) {
        self.store.write(&keys::opened_answers(challenge), &true);
    }
}
