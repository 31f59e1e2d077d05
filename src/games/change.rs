//! How a game tells its page what must be saved.

/// What an action did to the saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) enum Change<Game> {
    None,
    Moved,
    /// The game was replaced by another, or by none. If it was under way, it counts as given up.
    Replaced {
        given_up: Option<Game>,
    },
}
