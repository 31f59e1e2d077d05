//! Saving a game as its settings, its secret and its moves, and loading it by replaying them.
//!
//! The rules' own types derive no `Deserialize`, so an impossible game cannot get in.

pub(super) const GIVE_UP: &str = "give-up";

pub(crate) trait Saveable: Sized {
    /// A plain struct, described in `docs/saved-data.md`.
    type Saved;

    fn save(&self) -> Self::Saved;

    /// `None` unless the rules allow all that `saved` says.
    fn replay(saved: Self::Saved) -> Option<Self>;

    /// Whether there is something to come back to.
    fn is_resumable(&self) -> bool;

    /// How far on it is. Of two copies of one game, the one with more moves is kept.
    fn move_count(&self) -> usize;
}

/// Moves as one string of words, which takes far less room than a list.
pub(super) fn words(moves: impl IntoIterator<Item = String>) -> String {
    moves.into_iter().collect::<Vec<_>>().join(" ")
}
