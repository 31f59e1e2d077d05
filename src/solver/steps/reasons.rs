//! Tracing a deduction back to the tiles and the earlier steps that it rests on.

use super::Reasoning;
use super::grid::{Deduction, Technique};
use super::marks::{barring_tile, exact_tile, in_places, tiles};
use super::step::{Cited, Reason, Step, Tile};
use crate::rules::phone::{Mark, Row};
use crate::solver::DIGITS;
use crate::solver::set::Set;

/// Looks for the grounds of one step, and notes each tile and row that it reads.
pub(super) struct Reader<'a> {
    so_far: &'a Reasoning<'a>,
    tiles: Vec<Tile>,
    rows: Set,
}

impl<'a> Reader<'a> {
    pub(super) fn new(so_far: &'a Reasoning<'a>) -> Self {
        Self { so_far, tiles: Vec::new(), rows: Set::EMPTY }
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
        let grid = &self.so_far.grid;
        let (left, filled) = (grid.openings(digit), grid.filled_by(digit));
        let (barred, taken) = (grid.open().difference(left), self.closed().difference(filled));
        let rows: Set = barred.into_iter().filter_map(|place| self.bar(place, digit)).collect();
        let reason = Reason::PlacesLeft {
            row: self.proof(digit),
            copies: grid.proven(digit),
            filled: self.filled(filled),
            barred: Cited { items: barred.to_vec(), rows: rows.to_vec() },
            taken: self.filled(taken),
            left: left.to_vec(),
        };
        let step = self.step(reason, in_places(digit as u8, barred.union(taken)));
        Step { digit: digit as u8, ..step }
    }

    pub(super) fn digits_left(mut self, place: usize) -> Step {
        let left = self.so_far.grid.digits_of(place);
        let others = Set::below(DIGITS).difference(left);
        let (mut barred, mut by_marks, mut by_steps) = (Set::EMPTY, Set::EMPTY, Set::EMPTY);
        for other in others {
            if let Some(row) = self.bar(place, other) {
                barred.insert(other);
                by_marks.insert(row);
            } else {
                let strikes = |step: &Step| step.struck.contains(&(place, other as u8));
                by_steps = by_steps.union(self.lean_on(&strikes));
            }
        }
        let reason = Reason::DigitsLeft {
            barred: Cited { items: barred.to_digits(), rows: by_marks.to_vec() },
            struck: Cited { items: others.difference(barred).to_digits(), rows: by_steps.to_vec() },
            left: left.to_digits(),
        };
        self.step(reason, others.into_iter().map(|other| (place, other as u8)).collect())
    }

    /// For a board on which every place has had a 1.
    pub(super) fn all_found(mut self, place: usize) -> Step {
        let digit = first(self.so_far.grid.digits_of(place)) as u8;
        let rows = self.filled(self.closed()).rows;
        Step { place, digit, ..self.step(Reason::AllFound { rows }, Vec::new()) }
    }

    fn used_up(mut self, digit: usize) -> Step {
        let Reasoning { grid, rows, .. } = self.so_far;
        let limits = |row: &Row| row.tiles().any(|tile| tile == (digit as u8, Mark::Absent));
        let row = rows.iter().position(limits).unwrap_or_default();
        self.read_copies(row, digit, true);
        let reason = Reason::UsedUp { row, filled: self.filled(grid.filled_by(digit)) };
        self.step(reason, in_places(digit as u8, grid.openings(digit)))
    }

    fn full_house(mut self) -> Step {
        let grid = &self.so_far.grid;
        let (mut owed, mut rows, mut struck) = (Vec::new(), Set::EMPTY, Vec::new());
        for digit in Set::below(DIGITS) {
            if grid.owed(digit) == 0 {
                struck.extend(in_places(digit as u8, grid.openings(digit)));
            } else {
                owed.extend(std::iter::repeat_n(digit as u8, grid.owed(digit)));
                rows.insert(self.proof(digit));
            }
        }
        let (taken, owed) =
            (self.filled(self.closed()), Cited { items: owed, rows: rows.to_vec() });
        self.step(Reason::FullHouse { taken, owed }, struck)
    }

    /// The step whose subject is the first candidate that it strikes.
    fn step(self, reason: Reason, struck: Vec<(usize, u8)>) -> Step {
        let (place, digit) = struck.first().copied().unwrap_or_default();
        Step { place, digit, reason, struck, tiles: self.tiles, rows: self.rows }
    }

    /// The places that a mark 1 or an earlier step has filled.
    fn closed(&self) -> Set {
        self.so_far.knowledge.places().difference(self.so_far.grid.open())
    }

    /// The first row that proves all the proven copies of `digit`.
    fn proof(&mut self, digit: usize) -> usize {
        let proves = |row: &Row| row.marked_copies(digit as u8) >= self.so_far.grid.proven(digit);
        let row = self.so_far.rows.iter().position(proves).unwrap_or_default();
        self.read_copies(row, digit, false);
        row
    }

    /// The row that bars `digit` from `place`, unless it took a step to do so.
    fn bar(&mut self, place: usize, digit: usize) -> Option<usize> {
        let tile = barring_tile(self.so_far.rows, place, digit as u8)?;
        self.read(tile);
        Some(tile.row)
    }

    /// `places`, with the rows that say which digits fill them.
    fn filled(&mut self, places: Set) -> Cited<usize> {
        let mut rows = Set::EMPTY;
        for place in places {
            if let Some(tile) = exact_tile(self.so_far.rows, place) {
                self.read(tile);
                rows.insert(tile.row);
            } else {
                rows = rows.union(self.lean_on(&|step| step.fills() && step.place == place));
            }
        }
        Cited { items: places.to_vec(), rows: rows.to_vec() }
    }

    /// The rows of the first earlier step that `is_needed`.
    fn lean_on(&mut self, is_needed: &dyn Fn(&Step) -> bool) -> Set {
        let step = self.so_far.steps.iter().find(|step| is_needed(step));
        let rows = step.map_or(Set::EMPTY, |step| step.rows);
        self.rows = self.rows.union(rows);
        rows
    }

    fn read_copies(&mut self, row: usize, digit: usize, with_extras: bool) {
        for (tile, played, mark) in tiles(&self.so_far.rows[row..=row]) {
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
