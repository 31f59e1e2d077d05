//! What a player has written on a puzzle: the cells crossed out, and the digits on the tiles.

use crate::{
    games::{Cell, Notes},
    rules::phone::Length,
    solver::Step,
};

const BLANK: char = '_';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(crate) notes: Notes,
    tiles: [Option<u8>; Length::MAX.get()],
}

impl Sheet {
    /// The tiles as the entry holds them: `5_7` has a blank between two digits.
    pub(super) fn text(&self) -> String {
        let written = self.tiles.map(|tile| tile.map_or(BLANK, |digit| char::from(b'0' + digit)));
        String::from_iter(written).trim_end_matches(BLANK).to_owned()
    }

    /// The sheet with the tiles of `text`, unless that is not what [`Self::text`] gives.
    pub(super) fn with_text(mut self, text: &str) -> Option<Self> {
        self.write(text.chars().map(|tile| tile.to_digit(10).map(|digit| digit as u8)));
        (self.text() == text).then_some(self)
    }

    /// Replaces every tile.
    pub(super) fn write(&mut self, tiles: impl IntoIterator<Item = Option<u8>>) {
        let mut tiles = tiles.into_iter();
        self.tiles.fill_with(|| tiles.next().flatten());
    }

    pub(super) fn first_blank(&self) -> usize {
        self.tiles.iter().take_while(|tile| tile.is_some()).count()
    }

    /// Whether the sheet already says what `step` concludes.
    pub(super) fn shows(&self, step: &Step) -> bool {
        if step.fills() {
            self.tiles.get(step.place) == Some(&Some(step.digit))
        } else {
            cells(step).all(|cell| self.notes.is_crossed(cell))
        }
    }

    /// Writes down `step` and its grounds, over any mistake of the player's.
    pub(super) fn take(&mut self, step: &Step) {
        cells(step).for_each(|cell| self.cross(cell, true));
        if let Some(tile) = self.tiles.get_mut(step.place).filter(|_| step.fills()) {
            *tile = Some(step.digit);
            self.cross(Cell { place: step.place, digit: step.digit }, false);
        }
    }

    fn cross(&mut self, cell: Cell, is_crossed: bool) {
        if self.notes.is_crossed(cell) != is_crossed {
            self.notes.toggle(cell);
        }
    }
}

fn cells(step: &Step) -> impl Iterator<Item = Cell> + '_ {
    step.struck.iter().map(|&(place, digit)| Cell { place, digit })
}
