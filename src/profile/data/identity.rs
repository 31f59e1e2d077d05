//! What is stored about one player id.

use super::{Instant, Mergeable, PlayerId};
use crate::rules::Name;

/// A player id and its name. A player has one identity, or several once they have been joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    /// When the name was given, or 0 if that is not known.
    pub(crate) named_at: Instant,
    /// Whether the id is known only from a file or a hand-in, so that nobody plays under it here.
    pub(crate) is_imported: bool,
}

impl Identity {
    /// An id that plays in this browser.
    pub(crate) fn new(id: PlayerId, name: Name, named_at: Instant) -> Self {
        Self { id, name, named_at, is_imported: false }
    }

    /// An id that plays in another browser.
    pub(crate) fn imported(id: PlayerId, name: Name, named_at: Instant) -> Self {
        Self { id, name, named_at, is_imported: true }
    }

    /// An id whose player has given no name.
    pub(crate) fn nameless(id: PlayerId, is_imported: bool) -> Self {
        Self { id, name: Name::default(), named_at: 0, is_imported }
    }

    /// Decides between two names: the one with the greater rank is used. Any name beats having
    /// none, and otherwise the later name wins.
    pub(super) fn name_rank(&self) -> (bool, Instant, &str) {
        (!self.name.is_anonymous(), self.named_at, self.name.as_str())
    }
}

/// The later name is kept. The id stays imported only if both versions are, so a file cannot stop a
/// player from playing in this browser.
impl Mergeable for Identity {
    fn merge(self, other: Self) -> Self {
        let is_imported = self.is_imported && other.is_imported;
        let best_named = if other.name_rank() > self.name_rank() { other } else { self };
        Self { is_imported, ..best_named }
    }
}
