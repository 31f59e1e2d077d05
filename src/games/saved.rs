//! Saving a game as its settings, its secret and its moves, and loading it by replaying them.
//!
//! The rules' own types derive no `Deserialize`, so an impossible game cannot get in.

pub(super) const GIVE_UP: &str = "give-up";

pub(crate) trait Saveable: Sized {
    /// A plain struct, described in `docs/saved-data.md`.
    type Saved;

    fn save(&self) -> Self::Saved;

    /// Plays the saved moves again. Returns `None` if the rules refuse any of them.
    fn replay(saved: Self::Saved) -> Option<Self>;

    /// Whether the game was begun and is not over, so that a player may want to come back to it.
    fn is_resumable(&self) -> bool;

    /// How many moves were made. It helps to decide which of two copies of a game is further on.
    fn move_count(&self) -> usize;
}

/// Joins moves into one string of words, which takes far less room than a JSON list.
pub(super) fn words(moves: impl IntoIterator<Item = String>) -> String {
    moves.into_iter().collect::<Vec<_>>().join(" ")
}
