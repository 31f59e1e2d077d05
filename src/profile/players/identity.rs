//! What is stored of one id: its name, and what this browser has chosen for it.

use serde::{Deserialize, Serialize};

use crate::{
    profile::{Instant, PlayerId, fact::Fact, saves::form::instant},
    rules::Name,
    store::Whole,
};

pub(in crate::profile) const IDENTITY_KEYS: &str = "players.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub(in crate::profile) struct Identity {
    pub(in crate::profile) id: PlayerId,
    pub(in crate::profile) name: Name,
    /// When the name was given: 0 if it never was, or was in format 1.
    pub(in crate::profile) named: Instant,
    pub(in crate::profile) is_imported: bool,
}

impl Identity {
    /// An id that plays in this browser.
    pub(in crate::profile) fn new(id: PlayerId, name: Name, named: Instant) -> Self {
        Self { id, name, named, is_imported: false }
    }

    /// An id of another browser, which had this name at that time.
    pub(in crate::profile) fn imported(id: PlayerId, name: Name, named: Instant) -> Self {
        Self { is_imported: true, ..Self::new(id, name, named) }
    }

    pub(super) fn nameless(id: PlayerId, is_imported: bool) -> Self {
        Self { is_imported, ..Self::new(id, Name::default(), 0) }
    }

    /// Of two names the greater holds: any over none, then the later.
    pub(super) fn name_rank(&self) -> (bool, Instant, &str) {
        (!self.name.is_anonymous(), self.named, self.name.as_str())
    }
}

/// Only the name is merged. Who plays here, and with which aids, is for each browser to say.
impl Fact for Identity {
    fn key(&self) -> String {
        key(self.id)
    }

    fn merge(self, other: Self) -> Self {
        if other.name_rank() > self.name_rank() {
            Self { name: other.name, named: other.named, ..self }
        } else {
            self
        }
    }
}

pub(in crate::profile) fn key(id: PlayerId) -> String {
    format!("{IDENTITY_KEYS}{id}")
}

#[derive(Serialize, Deserialize)]
struct Saved {
    id: PlayerId,
    name: String,
    named: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    imported: Option<bool>,
}

impl From<Identity> for Saved {
    fn from(identity: Identity) -> Self {
        Self {
            id: identity.id,
            name: identity.name.as_str().to_owned(),
            named: Whole::of(identity.named),
            imported: identity.is_imported.then_some(true),
        }
    }
}

impl TryFrom<Saved> for Identity {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        Ok(Self {
            id: saved.id,
            name: Name::new(&saved.name).map_err(|_| "not a name")?,
            named: instant(Some(saved.named))?,
            is_imported: saved.imported.unwrap_or(false),
        })
    }
}
