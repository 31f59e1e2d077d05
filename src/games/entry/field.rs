//! The entry as a line of text, which is how a whole number is typed.

use std::ops::Range;

use super::Edit;
use crate::{
    games::{Change, Refusal},
    rules::entry::with_opposite_sign,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(super) text: Vec<char>,
    pub(super) selection: Range<usize>,
    /// For each tile, the digit that a mark or a hint has shown to be its own.
    pub(super) known: Vec<Option<u8>>,
    /// The tiles that were typed on, oldest first.
    pub(super) typed: Vec<usize>,
    /// Whether the cursor was put where it is, by a tap for example, and did not get there by typing.
    pub(super) is_cursor_placed: bool,
    refusal: Option<Refusal>,
    /// How many refusals there have been, so that the same one can be announced twice.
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

    /// Edits a whole number, which may be negative if it `is_signed`.
    pub(in crate::games) fn edit_number<Game>(
        &mut self,
        edit: Edit,
        is_signed: bool,
    ) -> Change<Game> {
        self.edit_line(edit, is_signed);
        Change::None
    }

    pub(super) fn edit_line(&mut self, edit: Edit, is_signed: bool) {
        let Range { start, end } = self.selection();
        match edit {
            Edit::Dash(_) if is_signed && start == 0 => self.insert("-"),
            Edit::Type(key) | Edit::Press(key) | Edit::Dash(key) => self.insert(&key.to_string()),
            Edit::Paste(text) => self.insert(&text),
            Edit::Erase => {
                self.selection.start = start.saturating_sub(usize::from(start == end));
                self.insert("");
            }
            Edit::Delete => {
                self.selection.end = self.text.len().min(end + usize::from(start == end));
                self.insert("");
            }
            Edit::Sign if end - start == self.text.len() => self.set("-"),
            Edit::Sign => self.set(&with_opposite_sign(&self.text())),
            Edit::Left => self.put_caret(start.saturating_sub(usize::from(start == end))),
            Edit::Right => self.put_caret(end + usize::from(start == end)),
            Edit::GoTo(caret) => self.put_caret(caret),
            Edit::Select(Range { start, end }) => {
                self.put_caret(end);
                self.selection.start = start.min(self.selection.end);
            }
            Edit::Replace { text, caret } => {
                self.set(&text);
                self.put_caret(caret);
            }
        }
    }

    /// Replaces the whole text, and leaves the caret after it.
    pub(in crate::games) fn set(&mut self, text: &str) {
        self.selection = 0..self.text.len();
        self.insert(text);
        self.typed.clear();
    }

    /// Handles the result of Enter. A refused number is selected, so that typing replaces it.
    pub(in crate::games) fn number_submitted<Game>(
        &mut self,
        played: Result<(), Refusal>,
    ) -> Change<Game> {
        if played.is_ok() {
            self.set("");
        }
        self.selection = 0..self.text.len();
        self.pressed(played)
    }

    /// Handles the result of a press on a button. The text does not change.
    pub(in crate::games) fn pressed<Game>(&mut self, played: Result<(), Refusal>) -> Change<Game> {
        self.set_refusal_from(played);
        if played.is_ok() { Change::Moved } else { Change::None }
    }

    pub(in crate::games) fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    pub(super) fn set_refusal_from(&mut self, result: Result<(), Refusal>) {
        self.refusal = result.err();
        if result.is_err() {
            self.refusals += 1;
        }
    }

    fn insert(&mut self, text: &str) {
        let caret = self.selection.start + text.chars().count();
        self.text.splice(self.selection(), text.chars());
        self.put_caret(caret);
        self.refusal = None;
        self.is_cursor_placed = false;
    }

    pub(super) fn put_caret(&mut self, caret: usize) {
        let caret = caret.min(self.text.len());
        self.selection = caret..caret;
    }
}
