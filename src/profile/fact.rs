//! Stored values of which two versions can always be made one.

use serde::{Serialize, de::DeserializeOwned};

use super::Profile;

/// What devices tell each other. Two facts with one key are two versions of the same thing.
pub(super) trait Fact: Clone + PartialEq + Serialize + DeserializeOwned {
    fn key(&self) -> String;

    /// All that both versions know: commutative, associative and idempotent.
    fn merge(self, other: Self) -> Self;
}

impl Profile {
    pub(super) fn read_fact<F: Fact>(&self, key: &str) -> Option<F> {
        self.store.read_if(key, |fact: &F| fact.key() == key)
    }

    /// Adds `fact` to what is stored under its key.
    pub(super) fn learn<F: Fact>(&self, fact: F) {
        let key = fact.key();
        if let Some(news) = news(self.read_fact(&key), fact) {
            self.store.rewrite(&key, &news);
        }
    }
}

/// What to store in place of `held`, unless `fact` adds nothing to it.
pub(super) fn news<F: Fact>(held: Option<F>, fact: F) -> Option<F> {
    let Some(held) = held else { return Some(fact) };
    Some(held.clone().merge(fact)).filter(|merged| *merged != held)
}
