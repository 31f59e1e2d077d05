//! Someone who plays here, or whose results were brought here.

use serde::{Deserialize, Serialize};

use crate::{
    profile::{Instant, PlayerId},
    rules::Name,
    store::Whole,
};

pub(in crate::profile) const ROSTER_KEYS: &str = "players.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub(crate) struct Player {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    /// Known from a file or a hand-in: their results can be read, but nobody plays as them.
    pub(crate) is_imported: bool,
    /// When the name was given. Of two files that name one player, the later name holds.
    pub(in crate::profile) named: Instant,
    /// The other ids that are this player.
    pub(in crate::profile) joined: Vec<PlayerId>,
    pub(in crate::profile) wants_pencil: bool,
}

impl Player {
    /// A player of this browser.
    pub(in crate::profile) fn new(id: PlayerId, name: Name, named: Instant) -> Self {
        Self { id, name, is_imported: false, named, joined: Vec::new(), wants_pencil: false }
    }

    pub(in crate::profile) fn nameless(id: PlayerId) -> Self {
        Self::new(id, Name::default(), 0)
    }

    /// A player of another browser, who had this name at that time.
    pub(crate) fn imported(id: PlayerId, name: Name, named: Instant) -> Self {
        Self { is_imported: true, ..Self::new(id, name, named) }
    }

    /// Their own id, then those that joined it.
    pub(in crate::profile) fn ids(&self) -> impl Iterator<Item = PlayerId> {
        [self.id].into_iter().chain(self.joined.iter().copied())
    }
}

pub(in crate::profile) fn key(id: PlayerId) -> String {
    format!("{ROSTER_KEYS}{id}")
}

#[derive(Serialize, Deserialize)]
struct Saved {
    id: PlayerId,
    name: String,
    named: Whole,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joined: Vec<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    imported: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pencil: Option<bool>,
}

impl From<Player> for Saved {
    fn from(player: Player) -> Self {
        Self {
            id: player.id,
            name: player.name.as_str().to_owned(),
            named: Whole::of(player.named),
            joined: player.joined,
            imported: player.is_imported.then_some(true),
            pencil: player.wants_pencil.then_some(true),
        }
    }
}

impl TryFrom<Saved> for Player {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        Ok(Self {
            id: saved.id,
            name: Name::new(&saved.name).map_err(|_| "not a name")?,
            is_imported: saved.imported.unwrap_or(false),
            named: saved.named.get().ok_or("not a time")?,
            joined: saved.joined.into_iter().filter(|&id| id != saved.id).collect(),
            wants_pencil: saved.pencil.unwrap_or(false),
        })
    }
}
