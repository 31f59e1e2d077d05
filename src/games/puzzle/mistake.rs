//! Finding what is wrong on a player's sheet, and a reason that they can check.

use super::Sheet;
use crate::{
    games::Cell,
    rules::puzzle::Puzzle,
    solver::{self, Step},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mistake {
    /// A tile holds a wrong digit. This step shows it from the rows and the rest of the sheet.
    Refuted(Box<Step>),
    /// A tile holds a wrong digit, but the steps that would show it are not on the sheet yet.
    Unproven(Cell),
    /// The right digit of a place is crossed out.
    CrossedOut(Cell),
}

impl Mistake {
    /// The mistakes on `sheet`, from left to right, with one at most for each place.
    pub(super) fn all(puzzle: &Puzzle, sheet: &Sheet) -> Vec<Self> {
        let places = 0..puzzle.solution().length().get();
        places.filter_map(|place| Self::in_place(puzzle, sheet, place)).collect()
    }

    pub(super) fn in_place(puzzle: &Puzzle, sheet: &Sheet, place: usize) -> Option<Self> {
        let right = Cell { place, digit: puzzle.solution().digits()[place] };
        match sheet.tile(place) {
            Some(digit) if digit == right.digit => None,
            Some(digit) => {
                let can_follow = |step: &Step| sheet.supports(step, puzzle.solution());
                let objection = solver::objection(puzzle, place, digit, &can_follow);
                Some(
                    objection
                        .map(Box::new)
                        .map_or(Self::Unproven(Cell { place, digit }), Self::Refuted),
                )
            }
            None => sheet.notes.is_crossed(right).then_some(Self::CrossedOut(right)),
        }
    }

    /// The digit that is wrongly written or wrongly crossed out, and its place.
    pub(crate) fn cell(&self) -> Cell {
        match self {
            Self::Refuted(step) => Cell { place: step.place, digit: step.digit },
            Self::Unproven(cell) | Self::CrossedOut(cell) => *cell,
        }
    }

    /// The place of the tile to mend, unless the mistake is in the grid.
    pub(crate) fn tile(&self) -> Option<usize> {
        match self {
            Self::Refuted(_) | Self::Unproven(_) => Some(self.cell().place),
            Self::CrossedOut(_) => None,
        }
    }

    pub(crate) fn reason(&self) -> Option<&Step> {
        match self {
            Self::Refuted(step) => Some(step),
            Self::Unproven(_) | Self::CrossedOut(_) => None,
        }
    }

    /// Takes the mistake off `sheet`, and writes nothing in its place.
    pub(super) fn erase_from(&self, sheet: &mut Sheet) {
        match self.tile() {
            Some(place) => sheet.tiles.0[place] = None,
            None => sheet.notes.set_crossed(self.cell(), false),
        }
    }
}
