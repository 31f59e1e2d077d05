//! How a game stands.

/// How a game in which the player guesses stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A guess is awaited.
    Playing,
    /// The secret was found.
    Won,
    /// The tries ran out, or the player gave up.
    Lost,
}

impl Status {
    /// Whether the game takes no more moves.
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }
}
