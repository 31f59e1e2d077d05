//! Reading and writing the browser's preferences.

use serde::{Serialize, de::DeserializeOwned};

use super::Repository;

/// Each preference is stored under its own name, so a damaged one does not affect the others.
impl Repository {
    pub(crate) fn preference<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.store.read(name)
    }

    pub(crate) fn save_preference(&self, name: &str, value: &impl Serialize) {
        self.store.write(name, value);
    }
}
