//! Opening the profile, and opening it again when storage changes under it.

use std::rc::Rc;

use super::{
    CURRENT_KEY, Clock, PlayerId, Profile, SEED_KEY,
    saves::{
        older::{version_1, version_2},
        typed::TYPED_KEYS,
    },
};
use crate::{
    rules::{Alphabet, Chance},
    store::{Storage, Store, own_key},
};

impl Profile {
    /// Opens a visit. The first one makes a player, and takes in what older versions stored.
    pub(crate) fn new(
        storage: Option<Box<dyn Storage>>,
        chance: Box<dyn Chance>,
        clock: Box<dyn Clock>,
        alphabet: Rc<dyn Alphabet>,
    ) -> Self {
        let profile = Self::unread(Store::new(storage), chance, clock, alphabet);
        profile.start_afresh();
        profile
    }

    /// Another tab wrote these keys; with none, anything may have changed.
    pub(crate) fn changed_elsewhere(&self, stored_keys: Option<&[String]>) {
        let Some(stored_keys) = stored_keys else {
            self.start_afresh();
            return self.store.announce();
        };
        let mut keys: Vec<_> = stored_keys.iter().filter_map(|key| own_key(key)).collect();
        // Each tab has its own entry.
        keys.retain(|key| !key.starts_with(TYPED_KEYS));
        if keys.is_empty() {
            return;
        }
        keys.iter().for_each(|key| self.store.forget_unsaved(key));
        if keys.contains(&SEED_KEY) {
            self.start_afresh();
        } else {
            self.reread(&keys);
        }
        self.store.announce();
    }

    pub(crate) fn erase_everything(&self) {
        self.forget_history();
        self.store.erase_everything();
        self.start_afresh();
        self.store.announce();
    }

    /// Each step needs only those before it, so a visit that is cut short resumes at the next.
    fn start_afresh(&self) {
        self.forget_history();
        self.settle_seed();
        if self.store.read::<PlayerId>(CURRENT_KEY).is_none() {
            version_1::choose_first_player(self);
        }
        let keys = self.store.keys("");
        version_2::adopt_joins(self, &keys);
        version_1::adopt_games(self, &keys);
    }
}
