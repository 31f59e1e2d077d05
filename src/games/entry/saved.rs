//! What is typed, as one line that outlives a reload: the caret, the known digits, then the text.

use super::{Entry, tiles::text_of};
use crate::rules::entry::{MAX_CHARACTERS, digit_of};

impl Entry {
    /// `None` if there is nothing worth keeping.
    pub(crate) fn save(&self) -> Option<String> {
        let (caret, known) = (self.selection.end, text_of(&self.known));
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
