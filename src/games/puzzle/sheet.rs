//! What a player has written on a puzzle: the cells crossed out, and the digits on the tiles.

use crate::{
    games::{Cell, Notes},
    rules::phone::{Length, Number},
    solver::Step,
};

const BLANK: char = '_';

/// A digit or a blank for each place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tiles(pub(super) [Option<u8>; Length::MAX.get()]);

impl Tiles {
    pub(super) fn of(written: &[Option<u8>]) -> Self {
        Self(std::array::from_fn(|place| written.get(place).copied().flatten()))
    }

    /// The tiles as they are saved. For example, `5_7` has a blank between two digits.
    pub(super) fn text(self) -> String {
        let written = self.0.map(|tile| tile.map_or(BLANK, |digit| char::from(b'0' + digit)));
        String::from_iter(written).trim_end_matches(BLANK).to_owned()
    }

    /// The tiles that have this [`Self::text`], if they fit in `length`.
    pub(super) fn from_text(text: &str, length: Length) -> Option<Self> {
        let digit = |tile: char| tile.to_digit(10).map(|digit| digit as u8);
        let tiles = Self::of(&Vec::from_iter(text.chars().take(length.get()).map(digit)));
        (tiles.text() == text).then_some(tiles)
    }

    /// Whether the tiles hold all the digits of `number`.
    pub(super) fn spell(self, number: Number) -> bool {
        number.digits().iter().zip(self.0).all(|(&digit, tile)| tile == Some(digit))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(crate) notes: Notes,
    pub(super) tiles: Tiles,
    /// The digits that a mark 1 or a step has shown, whatever the tiles hold now.
    pub(super) proved: Tiles,
}

impl Sheet {
    pub(crate) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn tile(&self, place: usize) -> Option<u8> {
        self.tiles.0[place]
    }

    /// Whether the sheet already says what `step` concludes.
    pub(super) fn shows(&self, step: &Step) -> bool {
        if step.fills() {
            self.tile(step.place) == Some(step.digit)
        } else {
            struck_cells(step).all(|cell| self.notes.is_crossed(cell))
        }
    }

    /// Whether the sheet holds all that the reason of `step` takes for granted. For example, "the
    /// 2nd place is taken" can only be said once the right digit is on the second tile.
    pub(super) fn supports(&self, step: &Step, solution: Number) -> bool {
        let is_filled = |place: usize| self.tile(place) == Some(solution.digits()[place]);
        let is_crossed = |&digit: &u8| self.notes.is_crossed(Cell { place: step.place, digit });
        step.assumed_places().into_iter().all(is_filled)
            && step.assumed_crossings().iter().all(is_crossed)
    }

    /// Crosses out the cells that `step` rules out, and writes the digit that it proves, if any.
    pub(super) fn write_down(&mut self, step: &Step) {
        for cell in struck_cells(step) {
            self.notes.set_crossed(cell, true);
        }
        if step.fills() {
            self.tiles.0[step.place] = Some(step.digit);
            self.proved.0[step.place] = Some(step.digit);
            self.notes.set_crossed(Cell { place: step.place, digit: step.digit }, false);
        }
    }
}

fn struck_cells(step: &Step) -> impl Iterator<Item = Cell> + '_ {
    step.struck.iter().map(|&(place, digit)| Cell { place, digit })
}
