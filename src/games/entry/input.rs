//! The keys of the keyboard and of the page's keypad.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Edit(Edit),
    Enter,
}

/// A change to the entry. Positions count characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Type(char),
    /// A digit of the page's keypad, which stops at the last tile.
    Press(char),
    /// A key of the number row that prints `-`, as AZERTY's 6 does: the sign, or else this digit.
    Dash(char),
    Paste(String),
    Erase,
    /// Erases forwards.
    Delete,
    /// The ± key.
    Sign,
    Left,
    Right,
    /// Moves the cursor to this tile or character, or as near as it can go.
    GoTo(usize),
    Select(Range<usize>),
    /// The browser changed the field in a way of its own: a cut, or an input method's text.
    Replace {
        text: String,
        caret: usize,
    },
}
