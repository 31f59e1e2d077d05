//! The row being typed, saved as one line so that it survives a reload.
//!
//! ```text
//! 2 ___8 51_8
//! ```
//!
//! The three parts are the caret's place, the digits that the game filled in, and the row itself.

use super::{Entry, tiles::text_of};
use crate::rules::entry::{MAX_CHARACTERS, digit_of};

impl Entry {
    /// `None` if there is nothing worth keeping.
    pub(crate) fn save(&self) -> Option<String> {
        let caret = self.selection.end;
        let known = text_of(&self.known);
        let is_kept = (1..=MAX_CHARACTERS).contains(&self.text.len());
        is_kept.then(|| format!("{caret} {known} {}", self.text()))
    }

    /// A line that [`Self::save`] cannot have written changes nothing.
    pub(crate) fn restore(&mut self, saved: &str) {
        let mut parts = saved.splitn(3, ' ');
        if let (Some(Ok(caret)), Some(known), Some(text)) =
            (parts.next().map(str::parse), parts.next(), parts.next())
        {
            self.set(text);
            self.put_caret(caret);
            self.known = known.chars().map(digit_of).collect();
        }
    }
}
