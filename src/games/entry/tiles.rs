//! The entry as a row of tiles, written in any order. In its text, `_` is a tile left blank.

use super::{Edit, Entry};
use crate::{
    games::{Change, Refusal},
    rules::{
        entry::{digit_of, is_between_digits},
        phone::Length,
    },
};

const BLANK: char = '_';

/// The row being written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    /// One per place.
    pub(crate) tiles: Vec<Option<u8>>,
    /// Where the next digit goes: one past the last place, once that is written.
    pub(crate) cursor: usize,
    /// Whether the text holds more than tiles can show: a letter, or a digit too many.
    pub(crate) overflows: bool,
}

fn is_tile(character: &char) -> bool {
    *character == BLANK || digit_of(*character).is_some()
}

impl Entry {
    pub(crate) fn draft(&self, length: Length) -> Draft {
        let mut tiles: Vec<_> =
            self.text.iter().filter(|c| is_tile(c)).map(|&c| digit_of(c)).collect();
        let overflows = tiles.len() > length.get()
            || !self
                .text
                .iter()
                .all(|character| is_tile(character) || is_between_digits(*character));
        tiles.resize(length.get(), None);
        let cursor = self.text.iter().take(self.selection.start).filter(|c| is_tile(c)).count();
        Draft { tiles, cursor, overflows }
    }

    pub(in crate::games) fn edit_tiles<Game>(
        &mut self,
        edit: Edit,
        length: Length,
    ) -> Change<Game> {
        let Draft { mut tiles, cursor, overflows } = self.draft(length);
        let last = length.get() - 1;
        let digit = match edit {
            Edit::Type(key) | Edit::Press(key) | Edit::Dash(key) => digit_of(key),
            _ => None,
        };
        match edit {
            // A whole number takes the place of the row, wherever the cursor is.
            Edit::Paste(text) if text.chars().filter(is_tile).count() > last => self.set(&text),
            // The keyboard goes on after a full row, so that no digit is cut off in silence.
            _ if digit.is_some() && cursor > last && tiles.contains(&None) => {}
            Edit::Press(_) if cursor > last => {}
            _ if overflows || !self.selection.is_empty() => return self.edit_number(edit, false),
            _ if digit.is_some() && cursor <= last => {
                tiles[cursor] = digit;
                let next = (cursor + 1..).find(|place| !self.held.contains(place));
                self.write(&tiles, next.unwrap_or(cursor));
            }
            Edit::Erase => {
                let is_on_a_digit = self.is_aimed && tiles.get(cursor).is_some_and(Option::is_some);
                let before = (0..cursor).rfind(|place| !self.held.contains(place));
                let place =
                    if is_on_a_digit { cursor } else { before.unwrap_or(cursor.saturating_sub(1)) };
                tiles[place] = None;
                self.held.retain(|&held| held != place);
                self.write(&tiles, place);
            }
            Edit::Delete if cursor <= last => {
                tiles[cursor] = None;
                self.write(&tiles, cursor);
            }
            Edit::Left => self.aim(&tiles, cursor.saturating_sub(1)),
            Edit::Right => self.aim(&tiles, (cursor + 1).min(last)),
            Edit::GoTo(place) => self.aim(&tiles, place.min(last)),
            _ => return self.edit_number(edit, false),
        }
        Change::None
    }

    /// Writes the digits that are `found`, and puts the cursor on the first tile that is still blank.
    pub(in crate::games) fn hold(&mut self, found: &[Option<u8>], length: Length) {
        let typed = self.draft(length).tiles;
        let tiles: Vec<_> = found.iter().zip(typed).map(|(found, typed)| found.or(typed)).collect();
        self.write(&tiles, tiles.iter().position(Option::is_none).unwrap_or(tiles.len()));
        self.held = (0..).zip(found).filter_map(|(place, found)| found.map(|_| place)).collect();
    }

    /// The text to play, unless a tile was left blank among the digits. The cursor goes to the
    /// first blank.
    pub(in crate::games) fn tiles_text(&mut self, length: Length) -> Result<String, Refusal> {
        let Draft { tiles, overflows, .. } = self.draft(length);
        let blank = tiles.iter().position(Option::is_none).filter(|_| !overflows);
        if let Some(place) = blank.filter(|_| self.text.contains(&BLANK)) {
            self.aim(&tiles, place);
            if self.text.contains(&BLANK) {
                return Err(Refusal::Blank(place));
            }
        }
        Ok(self.text())
    }

    fn aim(&mut self, tiles: &[Option<u8>], place: usize) {
        self.write(tiles, place);
        self.is_aimed = true;
    }

    fn write(&mut self, tiles: &[Option<u8>], cursor: usize) {
        let written = tiles.iter().rposition(Option::is_some).map_or(0, |place| place + 1);
        let character = |tile: &Option<u8>| tile.map_or(BLANK, |digit| char::from(b'0' + digit));
        let text: String = tiles.iter().take(written.max(cursor)).map(character).collect();
        self.selection = 0..self.text.len();
        self.insert(&text);
        self.put_caret(cursor);
    }
}
