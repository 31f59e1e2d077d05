//! What the player is typing, and what was last refused.

use std::ops::Range;

use super::{Change, Refusal};
use crate::rules::entry::with_opposite_sign;

/// A key of the keyboard or of the page's keypad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Edit(Edit),
    Enter,
}

/// A change to the entry. Positions count characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Type(char),
    Paste(String),
    Erase,
    /// The ± key.
    Sign,
    Select(Range<usize>),
    /// The browser changed the field in a way of its own: a cut, or an input method's text.
    Replace {
        text: String,
        caret: usize,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    text: Vec<char>,
    selection: Range<usize>,
    refusal: Option<Refusal>,
    /// How many refusals there have been, which tells a second one from the first.
    refusals: usize,
}

impl Entry {
    pub(crate) fn text(&self) -> String {
        self.text.iter().collect()
    }

    pub(crate) fn selection(&self) -> Range<usize> {
        self.selection.clone()
    }

    pub(crate) fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub(crate) fn refusals(&self) -> usize {
        self.refusals
    }

    pub(super) fn edit<Game>(&mut self, edit: Edit) -> Change<Game> {
        match edit {
            Edit::Type(character) => self.insert(&character.to_string()),
            Edit::Paste(text) => self.insert(&text),
            Edit::Erase => {
                if self.selection.is_empty() {
                    self.selection.start = self.selection.start.saturating_sub(1);
                }
                self.insert("");
            }
            Edit::Sign => self.set(&with_opposite_sign(&self.text())),
            Edit::Select(selection) => self.select(selection),
            Edit::Replace { text, caret } => {
                self.set(&text);
                self.select(caret..caret);
            }
        }
        Change::None
    }

    /// Replaces the whole text, and leaves the caret after it.
    pub(super) fn set(&mut self, text: &str) {
        self.selection = 0..self.text.len();
        self.insert(text);
    }

    /// Takes the answer to Enter: the text goes if it was `played`, and stays if it was refused.
    pub(super) fn submitted<Game>(&mut self, played: Result<(), Refusal>) -> Change<Game> {
        if played.is_ok() {
            self.set("");
        }
        self.pressed(played)
    }

    /// Takes the answer to a button, which leaves the text alone.
    pub(super) fn pressed<Game>(&mut self, played: Result<(), Refusal>) -> Change<Game> {
        self.refusal = played.err();
        self.refusals += usize::from(played.is_err());
        if played.is_ok() { Change::Moved } else { Change::None }
    }

    pub(super) fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    fn insert(&mut self, text: &str) {
        let caret = self.selection.start + text.chars().count();
        self.text.splice(self.selection(), text.chars());
        self.selection = caret..caret;
        self.refusal = None;
    }

    fn select(&mut self, Range { start, end }: Range<usize>) {
        let end = end.min(self.text.len());
        self.selection = start.min(end)..end;
    }
}
