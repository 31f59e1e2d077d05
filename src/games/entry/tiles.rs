//! The entry as a row of tiles, written in any order. In its text, `_` is a tile left blank.

use super::{Edit, Entry};
use crate::{
    games::{Change, Refusal},
    rules::{
        entry::{EntryError, digit_of, is_between_digits, phone_number},
        phone::Length,
    },
};

const BLANK: char = '_';

/// The row being written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    /// One per place.
    pub(crate) tiles: Vec<Option<u8>>,
    /// For each place, whether its digit was filled in or proved. Typing steps over those.
    pub(crate) is_known: Vec<bool>,
    /// Where the next digit goes: one past the last place, once the row is typed to its end.
    pub(crate) cursor: usize,
    /// Whether the text holds more than tiles can show: a pasted letter, or a digit too many.
    pub(crate) overflows: bool,
}

impl Draft {
    pub(crate) fn digit_under_cursor(&self) -> Option<u8> {
        self.tiles.get(self.cursor).copied().flatten()
    }
}

fn is_tile(character: char) -> bool {
    character == BLANK || digit_of(character).is_some()
}

fn first_blank(tiles: &[Option<u8>]) -> usize {
    tiles.iter().take_while(|tile| tile.is_some()).count()
}

pub(super) fn text_of(tiles: &[Option<u8>]) -> String {
    tiles.iter().map(|tile| tile.map_or(BLANK, |digit| char::from(b'0' + digit))).collect()
}

impl Entry {
    pub(crate) fn draft(&self, length: Length) -> Draft {
        let mut tiles = self.tiles();
        let overflows = tiles.len() > length.get()
            || !self.text.iter().all(|&written| is_tile(written) || is_between_digits(written));
        tiles.resize(length.get(), None);
        let is_known = |(place, tile): (usize, &Option<u8>)| {
            tile.is_some() && self.known.get(place) == Some(tile)
        };
        let is_known = tiles.iter().enumerate().map(is_known).collect();
        let before = self.tile_positions().take_while(|&at| at < self.selection.start).count();
        let cursor = if before < length.get() { before } else { first_blank(&tiles) };
        Draft { tiles, is_known, cursor, overflows }
    }

    pub(in crate::games) fn edit_tiles(&mut self, edit: Edit, length: Length) {
        let mut draft = self.draft(length);
        let cursor = draft.cursor;
        let last = length.get() - 1;
        match edit {
            Edit::Type(key) if is_between_digits(key) => {}
            Edit::Type(key) if digit_of(key).is_none() => {
                self.set_refusal_from(Err(EntryError::Unexpected(key).into()));
            }
            Edit::Paste(text) => self.paste(&text, length),
            _ if draft.overflows => self.edit_text(edit, length),
            Edit::Left => self.point_at(cursor.saturating_sub(1)),
            Edit::Right => self.point_at((cursor + 1).min(last)),
            Edit::GoTo(place) => self.point_at(place.min(last)),
            _ if !self.selection.is_empty() => self.edit_text(edit, length),
            Edit::Type(key) | Edit::Press(key) | Edit::Dash(key) if cursor <= last => {
                draft.tiles[cursor] = digit_of(key);
                let next = (cursor + 1..=last).find(|&place| !draft.is_known[place]);
                self.write(&draft.tiles, next.unwrap_or_else(|| first_blank(&draft.tiles)));
                self.typed.push(cursor);
            }
            Edit::Press(_) => self.set_refusal_from(Err(Refusal::RowIsFull)),
            Edit::Erase => self.erase(draft),
            Edit::Delete if cursor <= last => {
                draft.tiles[cursor] = None;
                self.write(&draft.tiles, cursor);
            }
            // A ninth digit from the keyboard is kept and refused. If it were dropped, Enter would
            // play the first eight digits of a number that was too long.
            Edit::Type(_) | Edit::Dash(_) | Edit::Select(_) | Edit::Replace { .. } => {
                self.edit_text(edit, length);
            }
            Edit::Delete | Edit::Sign => {}
        }
    }

    /// Replaces the row with `tiles`, and puts the cursor on the first blank. A tile is marked and
    /// stepped over while it holds the digit that is `known` for its place.
    pub(in crate::games) fn show(&mut self, tiles: &[Option<u8>], known: &[Option<u8>]) {
        self.write(tiles, first_blank(tiles));
        self.known = known.to_vec();
        self.typed.clear();
    }

    /// Writes the digits that are `found` on their tiles, and keeps the other typed digits.
    pub(in crate::games) fn hold(&mut self, found: &[Option<u8>], length: Length) {
        let typed = self.draft(length).tiles;
        let tiles: Vec<_> = found.iter().zip(typed).map(|(found, typed)| found.or(typed)).collect();
        self.show(&tiles, found);
    }

    /// Whether writing `digits` would change a digit that is on the tiles.
    pub(in crate::games) fn differs_from(&self, digits: &[Option<u8>]) -> bool {
        let mut pairs = self.tiles().into_iter().zip(digits);
        pairs.any(|(old, &new)| old.is_some() && new.is_some() && old != new)
    }

    /// The text to play, unless a tile was left blank among the digits.
    pub(in crate::games) fn tiles_text(&self, length: Length) -> Result<String, Refusal> {
        let draft = self.draft(length);
        let text = self.text();
        let text = text.trim_end_matches(BLANK);
        if text.contains(BLANK) && !draft.overflows {
            return Err(Refusal::Blank(first_blank(&draft.tiles)));
        }
        Ok(text.to_owned())
    }

    /// Handles the result of Enter. A row that was played is emptied. A row that was refused stays,
    /// with the cursor on the tile at fault.
    pub(in crate::games) fn submitted<Game>(
        &mut self,
        played: Result<(), Refusal>,
    ) -> Change<Game> {
        match played.map_err(|refusal| self.tile_at_fault(refusal)) {
            Ok(()) => self.show(&[], &[]),
            Err(Some(place)) => self.point_at(place),
            Err(None) => {}
        }
        self.pressed(played)
    }

    /// Puts the cursor on the tile in `place`, for the next digit to replace or Erase to blank.
    pub(in crate::games) fn point_at(&mut self, place: usize) {
        self.put_cursor(place);
        self.is_cursor_placed = true;
        if self.refusal().is_some_and(Refusal::is_about_a_key) {
            self.forget_refusal();
        }
    }

    /// Puts the cursor back on the first tile that is not known, so that a new number is typed over
    /// the old one. Erase still takes the digit that was typed last.
    pub(in crate::games) fn rewind(&mut self, length: Length) {
        let draft = self.draft(length);
        let first = draft.is_known.iter().position(|&is_known| !is_known);
        self.write(&draft.tiles, first.unwrap_or(length.get()));
    }

    fn tile_at_fault(&self, refusal: Refusal) -> Option<usize> {
        match refusal {
            Refusal::Blank(place) => Some(place),
            Refusal::IgnoresClue(conflict) => Some(conflict.place()),
            Refusal::Entry(EntryError::Empty) => Some(0),
            Refusal::Entry(EntryError::WrongLength { found, expected }) => {
                (found < expected).then_some(found)
            }
            Refusal::Entry(EntryError::NotAMark(digit)) => {
                self.tiles().iter().position(|&tile| tile == Some(digit))
            }
            _ => None,
        }
    }

    /// A few pasted digits are added at the cursor, as if typed. Any other text replaces the row.
    fn paste(&mut self, text: &str, length: Length) {
        let keys: Vec<char> = text.chars().filter(|&key| !is_between_digits(key)).collect();
        let are_digits = keys.iter().all(|&key| digit_of(key).is_some());
        if are_digits && keys.len() < length.get() && !self.text.is_empty() {
            for key in keys {
                self.edit_tiles(Edit::Type(key), length);
            }
        } else {
            self.edit_text(Edit::Replace { text: text.to_owned(), caret: usize::MAX }, length);
        }
    }

    /// Edits the row as a line of text, and says at once why tiles cannot show it.
    fn edit_text(&mut self, edit: Edit, length: Length) {
        self.edit_line(edit, false);
        self.typed.clear();
        if self.draft(length).overflows {
            let read = phone_number(&self.text().replace(BLANK, ""), length);
            self.set_refusal_from(read.map(drop).map_err(Refusal::from));
        }
    }

    /// Blanks the tile that the cursor was put on, or else the last one typed, or else the nearest
    /// one to the left.
    fn erase(&mut self, Draft { mut tiles, is_known, cursor, .. }: Draft) {
        let is_written = |place: &usize| tiles.get(*place).is_some_and(Option::is_some);
        if self.is_cursor_placed && is_written(&cursor) {
            self.typed = vec![cursor];
        }
        self.typed.retain(is_written);
        let mut leftwards = (0..cursor).rev().chain((cursor..tiles.len()).rev());
        let nearest = leftwards.find(|place| is_written(place) && !is_known[*place]);
        let Some(place) = self.typed.pop().or(nearest) else {
            return self.set_refusal_from(Err(Refusal::NothingToErase));
        };
        tiles[place] = None;
        self.write(&tiles, place);
    }

    fn write(&mut self, tiles: &[Option<u8>], cursor: usize) {
        self.text = text_of(tiles).chars().collect();
        self.put_cursor(cursor);
        self.is_cursor_placed = false;
        self.forget_refusal();
    }

    /// The text ends with its last digit, or with the blanks that lead up to the cursor.
    fn put_cursor(&mut self, place: usize) {
        while self.text.pop_if(|last| *last == BLANK).is_some() {}
        let missing = place.saturating_sub(self.tile_positions().count());
        self.text.resize(self.text.len() + missing, BLANK);
        let caret = self.tile_positions().nth(place);
        self.put_caret(caret.unwrap_or(self.text.len()));
    }

    fn tiles(&self) -> Vec<Option<u8>> {
        self.tile_positions().map(|at| digit_of(self.text[at])).collect()
    }

    /// Where each tile stands in the text, which may have separators between them.
    fn tile_positions(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.text.len()).filter(|&at| is_tile(self.text[at]))
    }
}
