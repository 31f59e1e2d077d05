//! Tracing a deduction back to the tiles that it rests on.

use super::grid::{Deduction, Grid, Technique};
use super::step::{Barred, Reason, Step, Tile};
use crate::rules::phone::{Mark, Row};
use crate::solver::DIGITS;
use crate::solver::set::Set;

/// Every tile of the board in reading order, with its digit and its mark.
pub(super) fn tiles(rows: &[Row]) -> impl Iterator<Item = (Tile, u8, Mark)> + '_ {
    rows.iter().enumerate().flat_map(|(row, marked)| {
        let tiles = marked.tiles().enumerate();
        tiles.map(move |(place, (digit, mark))| (Tile { row, place }, digit, mark))
    })
}

/// The first tile in `place` that is marked 1.
pub(super) fn exact_tile(rows: &[Row], place: usize) -> Option<Tile> {
    tiles(rows)
        .find_map(|(tile, _, mark)| (tile.place == place && mark == Mark::Exact).then_some(tile))
}

/// What the mark of `tile` says by itself, if the board has such a tile.
pub(in crate::solver) fn mark_step(rows: &[Row], tile: Tile) -> Option<Step> {
    let Tile { row, place } = tile;
    let marked = rows.get(row)?;
    let (digit, mark) = marked.tiles().nth(place)?;
    let (reason, struck) = match mark {
        Mark::Exact => (Reason::Exact { row }, Vec::new()),
        Mark::Misplaced => (Reason::Misplaced { row }, vec![(place, digit)]),
        Mark::Absent if marked.marked_copies(digit) > 0 => {
            (Reason::Extra { row }, vec![(place, digit)])
        }
        Mark::Absent => {
            (Reason::Absent { row }, in_places(digit, Set::below(marked.guess().length().get())))
        }
    };
    Some(Step { place, digit, reason, tiles: vec![tile], struck })
}

/// The first tile whose 0 or 2 says that `digit` is not in `place`.
pub(in crate::solver) fn barring_tile(rows: &[Row], place: usize, digit: u8) -> Option<Tile> {
    let mut copies =
        tiles(rows).filter(|&(_, played, mark)| played == digit && mark != Mark::Exact);
    let bars = |tile: Tile| tile.place == place || rows[tile.row].marked_copies(digit) == 0;
    copies.find(|&(tile, _, _)| bars(tile)).map(|(tile, _, _)| tile)
}

/// The step that `deduction` makes on `grid`, which comes from `rows`.
pub(super) fn explain(grid: &Grid, rows: &[Row], deduction: Deduction) -> Step {
    let Deduction { technique, digit, places } = deduction;
    let place = places.into_iter().next().unwrap_or_default();
    let mut reader = Reader { grid, rows, read: Vec::new() };
    let (reason, struck) = match technique {
        Technique::LastPlace | Technique::Copies => reader.last_places(digit),
        Technique::LastDigit => reader.last_digit(place, digit),
        Technique::UsedUp => (reader.used_up(digit), in_places(digit as u8, places)),
        Technique::FullHouse => (reader.full_house(), in_places(digit as u8, places)),
    };
    Step { place, digit: digit as u8, reason, tiles: reader.read, struck }
}

fn in_places(digit: u8, places: Set) -> Vec<(usize, u8)> {
    places.into_iter().map(|place| (place, digit)).collect()
}

/// Looks for the grounds of a deduction, and notes each tile that it reads.
struct Reader<'a> {
    grid: &'a Grid,
    rows: &'a [Row],
    read: Vec<Tile>,
}

impl Reader<'_> {
    fn last_places(&mut self, digit: usize) -> (Reason, Vec<(usize, u8)>) {
        let (open, left) = (self.grid.open(), self.grid.openings(digit));
        let filled = self.grid.filled_by(digit);
        let row = self.proof(digit);
        let all = Set::below(self.rows[row].guess().length().get());
        let (barred, taken) = (open.difference(left), all.difference(open).difference(filled));
        let citations = barred.into_iter().filter_map(|place| self.bar(place, digit)).collect();
        self.given(all.difference(open));
        let reason = Reason::LastPlaces {
            row,
            filled: filled.to_vec(),
            barred: Barred { items: barred.to_vec(), rows: Set::to_vec(citations) },
            taken: taken.to_vec(),
            left: left.to_vec(),
        };
        (reason, in_places(digit as u8, barred.union(taken)))
    }

    fn last_digit(&mut self, place: usize, digit: usize) -> (Reason, Vec<(usize, u8)>) {
        let others = Set::below(DIGITS).difference(Set::only(digit));
        let (mut barred, mut citations) = (Set::EMPTY, Set::EMPTY);
        for other in others {
            if let Some(row) = self.bar(place, other) {
                barred.insert(other);
                citations.insert(row);
            }
        }
        let reason = Reason::LastDigit {
            barred: Barred { items: barred.to_digits(), rows: citations.to_vec() },
            spent: others.difference(barred).to_digits(),
        };
        (reason, others.into_iter().map(|other| (place, other as u8)).collect())
    }

    fn used_up(&mut self, digit: usize) -> Reason {
        let limits = |row: &Row| row.tiles().any(|tile| tile == (digit as u8, Mark::Absent));
        let row = self.rows.iter().position(limits).unwrap_or_default();
        self.note(|tile, played, _| tile.row == row && usize::from(played) == digit);
        self.given(self.grid.filled_by(digit));
        Reason::UsedUp { row, filled: self.grid.filled_by(digit).to_vec() }
    }

    fn full_house(&mut self) -> Reason {
        let (mut owed, mut citations) = (Vec::new(), Set::EMPTY);
        for digit in Set::below(DIGITS).into_iter().filter(|&digit| self.grid.owed(digit) > 0) {
            owed.extend(std::iter::repeat_n(digit as u8, self.grid.owed(digit)));
            citations.insert(self.proof(digit));
        }
        Reason::FullHouse { rows: citations.to_vec(), owed }
    }

    /// The first row that proves all the proven copies of `digit`.
    fn proof(&mut self, digit: usize) -> usize {
        let proves = |row: &Row| row.marked_copies(digit as u8) >= self.grid.proven(digit);
        let row = self.rows.iter().position(proves).unwrap_or_default();
        self.note(|tile, played, mark| {
            tile.row == row && usize::from(played) == digit && mark != Mark::Absent
        });
        row
    }

    /// The row that bars `digit` from `place`, unless it took a step to do so.
    fn bar(&mut self, place: usize, digit: usize) -> Option<usize> {
        let barring = barring_tile(self.rows, place, digit as u8)?;
        self.note(|tile, _, _| tile == barring);
        Some(barring.row)
    }

    /// Notes the first mark 1 in each of `places` that has one.
    fn given(&mut self, places: Set) {
        for place in places {
            let first = exact_tile(self.rows, place);
            self.note(|tile, _, _| first == Some(tile));
        }
    }

    fn note(&mut self, is_read: impl Fn(Tile, u8, Mark) -> bool) {
        for (tile, digit, mark) in tiles(self.rows) {
            if is_read(tile, digit, mark) && !self.read.contains(&tile) {
                self.read.push(tile);
            }
        }
    }
}
