//! What the store needs of a browser, and the part of it that is this site's.

/// The origin is shared with other apps: no key without this prefix is ever touched.
const PREFIX: &str = "devinettes.";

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

/// A stored key without its prefix, if it is ours.
pub(crate) fn own_key(stored_key: &str) -> Option<&str> {
    stored_key.strip_prefix(PREFIX)
}

/// The keys of a storage that are ours, without their prefix.
pub(super) struct OwnKeys(pub(super) Box<dyn Storage>);

impl OwnKeys {
    pub(super) fn keys(&self) -> Vec<String> {
        self.0.keys().iter().filter_map(|key| own_key(key)).map(str::to_owned).collect()
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        self.0.get(&[PREFIX, key].concat())
    }

    /// With no `text`, removes the key.
    pub(super) fn put(&self, key: &str, text: Option<&str>) -> Result<(), Full> {
        let key = [PREFIX, key].concat();
        match text {
            Some(text) => self.0.set(&key, text)?,
            None => self.0.remove(&key),
        }
        Ok(())
    }

    /// Moves a damaged `text` to a key of its own, where nothing will overwrite it.
    pub(super) fn set_aside(&self, key: &str, text: &str) -> Result<(), Full> {
        let mut spare_keys = (1_u32..).map(|copy| format!("damaged.{copy}.{key}"));
        let free = spare_keys.find(|spare| self.get(spare).is_none_or(|kept| kept == text));
        self.put(&free.ok_or(Full)?, Some(text))?;
        self.put(key, None)
    }
}
