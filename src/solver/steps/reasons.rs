//! Tracing a deduction back to the tiles and the earlier steps that it rests on.

use super::grid::{Deduction, Technique};
use super::marks::{barring_tile, exact_tile, in_places, tiles};
use super::reasoning::Reasoning;
use super::step::{Cited, Reason, Step, Tile};
use crate::rules::phone::{Mark, Row};
use crate::solver::DIGITS;
use crate::solver::set::Set;

/// Works out the reason for one step, and keeps track of each tile and row that it reads.
pub(super) struct Explainer<'a> {
    reasoning: &'a Reasoning<'a>,
    tiles: Vec<Tile>,
    rows: Set,
}

impl<'a> Explainer<'a> {
    pub(super) fn new(reasoning: &'a Reasoning<'a>) -> Self {
        Self { reasoning, tiles: Vec::new(), rows: Set::EMPTY }
    }

    pub(super) fn explain(self, Deduction { technique, digit, places }: Deduction) -> Step {
        let place = first(places);
        match technique {
            Technique::LastPlace | Technique::Copies => Step { place, ..self.places_left(digit) },
            Technique::LastDigit => Step { digit: digit as u8, ..self.digits_left(place) },
            Technique::UsedUp => self.used_up(digit),
            Technique::FullHouse => self.full_house(),
        }
    }

    pub(super) fn places_left(mut self, digit: usize) -> Step {
        let grid = &self.reasoning.grid;
        let left = grid.open_places(digit);
        let filled = grid.filled_by(digit);
        let barred = grid.open().difference(left);
        let taken = self.filled_places().difference(filled);
        let rows: Set =
            barred.into_iter().filter_map(|place| self.read_barring_row(place, digit)).collect();
        let reason = Reason::PlacesLeft {
            row: self.read_proving_row(digit),
            copies: grid.proven(digit),
            filled: self.cite_filled(filled),
            barred: Cited { items: barred.to_vec(), rows: rows.to_vec() },
            taken: self.cite_filled(taken),
            left: left.to_vec(),
        };
        let step = self.step(reason, in_places(digit as u8, barred.union(taken)));
        Step { digit: digit as u8, ..step }
    }

    pub(super) fn digits_left(mut self, place: usize) -> Step {
        let left = self.reasoning.grid.digits_of(place);
        let others = Set::below(DIGITS).difference(left);
        let mut barred = Set::EMPTY;
        let mut rows_of_marks = Set::EMPTY;
        let mut rows_of_steps = Set::EMPTY;
        for other in others {
            if let Some(row) = self.read_barring_row(place, other) {
                barred.insert(other);
                rows_of_marks.insert(row);
            } else {
                let strikes = |step: &Step| step.struck.contains(&(place, other as u8));
                rows_of_steps = rows_of_steps.union(self.cite_earlier_step(&strikes));
            }
        }
        let reason = Reason::DigitsLeft {
            barred: Cited { items: barred.to_digits(), rows: rows_of_marks.to_vec() },
            struck: Cited {
                items: others.difference(barred).to_digits(),
                rows: rows_of_steps.to_vec(),
            },
            left: left.to_digits(),
        };
        self.step(reason, others.into_iter().map(|other| (place, other as u8)).collect())
    }

    /// For a board on which every place has had a 1.
    pub(super) fn all_found(mut self, place: usize) -> Step {
        let digit = first(self.reasoning.grid.digits_of(place)) as u8;
        let rows = self.cite_filled(self.filled_places()).rows;
        Step { place, digit, ..self.step(Reason::AllFound { rows }, Vec::new()) }
    }

    fn used_up(mut self, digit: usize) -> Step {
        let Reasoning { grid, rows, .. } = self.reasoning;
        let limits = |row: &Row| row.tiles().any(|tile| tile == (digit as u8, Mark::Absent));
        let row = rows.iter().position(limits).unwrap_or_default();
        self.read_copies(row, digit, true);
        let reason = Reason::UsedUp { row, filled: self.cite_filled(grid.filled_by(digit)) };
        self.step(reason, in_places(digit as u8, grid.open_places(digit)))
    }

    fn full_house(mut self) -> Step {
        let grid = &self.reasoning.grid;
        let mut unplaced = Vec::new();
        let mut rows = Set::EMPTY;
        let mut struck = Vec::new();
        for digit in Set::below(DIGITS) {
            if grid.unplaced_copies(digit) == 0 {
                struck.extend(in_places(digit as u8, grid.open_places(digit)));
            } else {
                unplaced.extend(std::iter::repeat_n(digit as u8, grid.unplaced_copies(digit)));
                rows.insert(self.read_proving_row(digit));
            }
        }
        let taken = self.cite_filled(self.filled_places());
        let unplaced = Cited { items: unplaced, rows: rows.to_vec() };
        self.step(Reason::FullHouse { taken, unplaced }, struck)
    }

    /// The step whose subject is the first candidate that it strikes.
    fn step(self, reason: Reason, struck: Vec<(usize, u8)>) -> Step {
        let (place, digit) = struck.first().copied().unwrap_or_default();
        Step { place, digit, reason, struck, tiles: self.tiles, rows: self.rows }
    }

    /// The places that a mark 1 or an earlier step has filled.
    fn filled_places(&self) -> Set {
        self.reasoning.knowledge.places().difference(self.reasoning.grid.open())
    }

    /// The first row that proves all the proven copies of `digit`.
    fn read_proving_row(&mut self, digit: usize) -> usize {
        let proves =
            |row: &Row| row.marked_copies(digit as u8) >= self.reasoning.grid.proven(digit);
        let row = self.reasoning.rows.iter().position(proves).unwrap_or_default();
        self.read_copies(row, digit, false);
        row
    }

    /// The row whose mark keeps `digit` out of `place`. `None` if only an earlier step does.
    fn read_barring_row(&mut self, place: usize, digit: usize) -> Option<usize> {
        let tile = barring_tile(self.reasoning.rows, place, digit as u8)?;
        self.read(tile);
        Some(tile.row)
    }

    /// `places`, with the rows that say which digits fill them.
    fn cite_filled(&mut self, places: Set) -> Cited<usize> {
        let mut rows = Set::EMPTY;
        for place in places {
            if let Some(tile) = exact_tile(self.reasoning.rows, place) {
                self.read(tile);
                rows.insert(tile.row);
            } else {
                rows =
                    rows.union(self.cite_earlier_step(&|step| step.fills() && step.place == place));
            }
        }
        Cited { items: places.to_vec(), rows: rows.to_vec() }
    }

    /// The rows of the first earlier step that `is_needed`.
    fn cite_earlier_step(&mut self, is_needed: &dyn Fn(&Step) -> bool) -> Set {
        let step = self.reasoning.steps.iter().find(|step| is_needed(step));
        let rows = step.map_or(Set::EMPTY, |step| step.rows);
        self.rows = self.rows.union(rows);
        rows
    }

    fn read_copies(&mut self, row: usize, digit: usize, with_extras: bool) {
        for (tile, played, mark) in tiles(&self.reasoning.rows[row..=row]) {
            if usize::from(played) == digit && (with_extras || mark != Mark::Absent) {
                self.read(Tile { row, ..tile });
            }
        }
    }

    fn read(&mut self, tile: Tile) {
        self.rows.insert(tile.row);
        if !self.tiles.contains(&tile) {
            self.tiles.push(tile);
        }
    }
}

fn first(set: Set) -> usize {
    set.into_iter().next().unwrap_or_default()
}
