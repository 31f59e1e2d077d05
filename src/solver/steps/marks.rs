//! What one mark says by itself.

use super::step::{Reason, Step, Tile};
use crate::rules::phone::{Mark, Row};
use crate::solver::set::Set;

/// Every tile of the board in reading order, with its digit and its mark.
pub(super) fn tiles(rows: &[Row]) -> impl Iterator<Item = (Tile, u8, Mark)> + '_ {
    rows.iter().enumerate().flat_map(|(row, marked)| {
        let tiles = marked.tiles().enumerate();
        tiles.map(move |(place, (digit, mark))| (Tile { row, place }, digit, mark))
    })
}

/// What each mark of `rows` says, in reading order.
pub(crate) fn mark_steps(rows: &[Row]) -> impl Iterator<Item = Step> + '_ {
    tiles(rows).map(|(tile, _, _)| mark_step(rows, tile))
}

/// The first 0 or 2 that keeps `digit` out of `place`.
pub(in crate::solver) fn barring_step(rows: &[Row], place: usize, digit: u8) -> Option<Step> {
    Some(Step { place, ..mark_step(rows, barring_tile(rows, place, digit)?) })
}

/// The first tile in `place` that is marked 1.
pub(super) fn exact_tile(rows: &[Row], place: usize) -> Option<Tile> {
    let row = rows.iter().position(|row| row.clue().marks()[place] == Mark::Exact)?;
    Some(Tile { row, place })
}

pub(super) fn barring_tile(rows: &[Row], place: usize, digit: u8) -> Option<Tile> {
    let mut copies =
        tiles(rows).filter(|&(_, played, mark)| played == digit && mark != Mark::Exact);
    let bars = |tile: Tile| tile.place == place || rows[tile.row].marked_copies(digit) == 0;
    copies.find(|&(tile, _, _)| bars(tile)).map(|(tile, _, _)| tile)
}

pub(super) fn in_places(digit: u8, places: Set) -> Vec<(usize, u8)> {
    places.into_iter().map(|place| (place, digit)).collect()
}

fn mark_step(rows: &[Row], tile: Tile) -> Step {
    let Tile { row, place } = tile;
    let guess = rows[row].guess();
    let clue = rows[row].clue();
    let digit = guess.digits()[place];
    let mut read = vec![tile];
    let (reason, struck) = match (clue.marks()[place], rows[row].marked_copies(digit)) {
        (Mark::Exact, _) => (Reason::Exact { row }, Set::EMPTY),
        (Mark::Misplaced, _) => (Reason::Misplaced { row }, Set::only(place)),
        (Mark::Absent, 0) => (Reason::Absent { row }, Set::below(guess.length().get())),
        (Mark::Absent, copies) => {
            let alike = tiles(rows).filter(|&(other, its, _)| other.row == row && its == digit);
            read = alike.map(|(other, _, _)| other).collect();
            (Reason::Extra { row, copies }, Set::only(place))
        }
    };
    let struck = in_places(digit, struck);
    Step { place, digit, reason, struck, tiles: read, rows: Set::only(row) }
}
