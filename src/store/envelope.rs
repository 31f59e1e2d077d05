//! The envelope around every stored value, which says in which format it was written.
//!
//! ```json
//! {"version":4,"data":"dark"}
//! ```

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{Fault, Whole};

/// The version of the format that this release writes, in storage and in files.
pub(crate) const VERSION: i64 = 4;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: Whole,
    data: Option<T>,
}

/// The text of one value, not parsed yet: either a stored one in its envelope, or a plain one.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a> {
    text: &'a str,
    has_envelope: bool,
}

impl<'a> Json<'a> {
    /// A value with no envelope, such as an entry of a file.
    pub(crate) fn plain(text: &'a str) -> Self {
        Self { text, has_envelope: false }
    }

    pub(super) fn stored(text: &'a str) -> Self {
        Self { text, has_envelope: true }
    }

    /// Parses the envelope and the value together, in one pass over the text. Returns `None` if the
    /// value is not a `T`, or is in a format that this release does not know.
    pub(crate) fn parse<T: Deserialize<'a>>(self) -> Option<T> {
        if !self.has_envelope {
            return serde_json::from_str(self.text).ok();
        }
        let envelope: Envelope<T> = serde_json::from_str(self.text).ok()?;
        match envelope.version.get() {
            Some(1..=VERSION) => envelope.data,
            Some(_) | None => None,
        }
    }
}

pub(super) fn wrap(value: &impl Serialize) -> String {
    let envelope = Envelope { version: VERSION.into(), data: Some(value) };
    // Only a map whose keys are not strings can fail to be written, and no saved form has one.
    serde_json::to_string(&envelope).unwrap_or_default()
}

/// Checks the envelope of a stored text, without looking at the value inside. Returns its version.
pub(super) fn check(text: &str) -> Result<i64, Fault> {
    let envelope: Envelope<IgnoredAny> = serde_json::from_str(text).map_err(|_| Fault::Damaged)?;
    match (envelope.version.get(), envelope.data) {
        (Some(version), _) if version > VERSION => Err(Fault::Newer),
        (Some(version @ 1..), Some(_)) => Ok(version),
        _ => Err(Fault::Damaged),
    }
}
