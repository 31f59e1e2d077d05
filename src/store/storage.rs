//! What the store needs from a browser, and which of the browser's keys are this site's.

/// Other apps may share the site's origin, so a key without this prefix is never touched.
const PREFIX: &str = "devinettes.";

/// How much Chromium stores for one origin, in UTF-16 units of keys and values. Other browsers
/// give about as much.
pub(crate) const QUOTA: usize = 5 * 1024 * 1024;

/// Text under keys, as in `localStorage`.
pub(crate) trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
}

/// The storage refused a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Full;

/// Removes the prefix from a key of the browser's storage. Returns `None` for another app's key.
pub(crate) fn own_key(stored_key: &str) -> Option<&str> {
    stored_key.strip_prefix(PREFIX)
}

/// The part of a storage that is this site's. Its keys are given without their prefix.
pub(super) struct OwnKeys(pub(super) Box<dyn Storage>);

impl OwnKeys {
    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.0.keys();
        keys.retain(|key| key.starts_with(PREFIX));
        for key in &mut keys {
            key.drain(..PREFIX.len());
        }
        keys
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        self.0.get(&[PREFIX, key].concat())
    }

    /// Writes `text`, or removes the key if there is none.
    pub(super) fn put(&self, key: &str, text: Option<&str>) -> Result<(), Full> {
        let key = [PREFIX, key].concat();
        match text {
            Some(text) => self.0.set(&key, text)?,
            None => self.0.remove(&key),
        }
        Ok(())
    }

    pub(super) fn remove(&self, key: &str) {
        self.0.remove(&[PREFIX, key].concat());
    }

    /// Moves a damaged `text` to a key of its own, where nothing will overwrite it.
    pub(super) fn set_aside(&self, key: &str, text: &str) -> Result<(), Full> {
        let mut spare_keys = (1_u32..).map(|copy| format!("damaged.{copy}.{key}"));
        let free = spare_keys.find(|spare| self.get(spare).is_none_or(|kept| kept == text));
        self.put(&free.ok_or(Full)?, Some(text))?;
        self.remove(key);
        Ok(())
    }
}
