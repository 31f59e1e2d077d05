//! What can be wrong with a code, a hand-in or a friend's link.

/// Why a code or a hand-in opens no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeError {
    /// It was cut short or altered.
    Damaged,
    /// It is whole, but a later version of the site made it.
    Newer,
}
