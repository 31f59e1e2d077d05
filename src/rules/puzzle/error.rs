//! What a puzzle refuses.

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// A number has not as many digits as the grade asks for, or a puzzle not as many rows.
    #[error("not the size of the grade")]
    WrongSize,
    /// The game allows no help.
    #[error("hints are not allowed")]
    NoHints,
}
