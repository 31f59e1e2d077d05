//! Saving a game as its settings, its secret and its moves, and loading it by replaying them.
//!
//! The rules' own types derive no `Deserialize`, so an impossible game cannot get in. This module
//! is what `#[serde(with = "saved")]` calls.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(super) const GIVE_UP: &str = "give-up";

pub(crate) trait Saveable: Sized {
    /// A plain struct, described in `docs/saved-data.md`.
    type Saved: Serialize + de::DeserializeOwned;

    fn save(&self) -> Self::Saved;

    /// `None` unless the rules allow all that `saved` says.
    fn replay(saved: Self::Saved) -> Option<Self>;
}

pub(super) fn serialize<S: Serializer>(game: &impl Saveable, to: S) -> Result<S::Ok, S::Error> {
    game.save().serialize(to)
}

pub(super) fn deserialize<'a, G: Saveable, D: Deserializer<'a>>(from: D) -> Result<G, D::Error> {
    G::replay(G::Saved::deserialize(from)?).ok_or_else(|| de::Error::custom("impossible game"))
}

/// Moves as one string of words, which takes far less room than a list.
pub(super) fn words(moves: impl IntoIterator<Item = String>) -> String {
    moves.into_iter().collect::<Vec<_>>().join(" ")
}
