//! What a player has written on a puzzle: the cells crossed out, and the digits on the tiles.

use crate::{
    games::{Cell, Notes},
    rules::{phone::Length, puzzle::Puzzle},
    solver::{self, Step},
};

const BLANK: char = '_';

/// A digit or a blank for each place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tiles(pub(super) [Option<u8>; Length::MAX.get()]);

impl Tiles {
    pub(super) fn of(written: &[Option<u8>]) -> Self {
        Self(std::array::from_fn(|place| written.get(place).copied().flatten()))
    }

    /// `5_7` has a blank between two digits.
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

    pub(super) fn written(self) -> usize {
        self.0.iter().flatten().count()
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

    /// Whether the sheet already says what `step` concludes.
    pub(super) fn shows(&self, step: &Step) -> bool {
        if step.fills() {
            self.tiles.0[step.place] == Some(step.digit)
        } else {
            cells(step).all(|cell| self.notes.is_crossed(cell))
        }
    }

    /// Writes down `step` and its grounds.
    pub(super) fn take(&mut self, step: &Step) {
        cells(step).for_each(|cell| self.cross(cell, true));
        if step.fills() {
            self.tiles.0[step.place] = Some(step.digit);
            self.proved.0[step.place] = Some(step.digit);
            self.cross(subject(step), false);
        }
    }

    /// The step that the sheet's first mistake goes against. It strikes a digit that is wrongly
    /// written, or fills a place with one that is wrongly crossed out.
    pub(super) fn mistake(&self, puzzle: &Puzzle) -> Option<Step> {
        let (solution, rule) = (puzzle.solution(), puzzle.rule());
        let objection = |(place, &right): (usize, &u8)| {
            let wrong = self.tiles.0[place].filter(|&written| written != right)?;
            solver::objection(rule, solution.length(), puzzle.rows(), place, wrong)
        };
        solution.digits().iter().enumerate().find_map(objection).or_else(|| {
            let mut steps = solver::solution_steps(puzzle).into_iter();
            let is_denied = |step: &Step| !self.shows(step) && self.notes.is_crossed(subject(step));
            steps.find(|step| step.fills() && is_denied(step)).map(Step::without_grounds)
        })
    }

    /// Takes back a [`Self::mistake`], and writes nothing in its place.
    pub(super) fn erase(&mut self, mistake: &Step) {
        if mistake.fills() {
            self.cross(subject(mistake), false);
        } else {
            self.tiles.0[mistake.place] = None;
        }
    }

    fn cross(&mut self, cell: Cell, is_crossed: bool) {
        if self.notes.is_crossed(cell) != is_crossed {
            self.notes.toggle(cell);
        }
    }
}

fn subject(&Step { place, digit, .. }: &Step) -> Cell {
    Cell { place, digit }
}

fn cells(step: &Step) -> impl Iterator<Item = Cell> + '_ {
    step.struck.iter().map(|&(place, digit)| Cell { place, digit })
}
