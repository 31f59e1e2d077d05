//! Reasoning as a person does: one small step at a time, each with its reason.
//!
//! The steps strike candidates from a [`Grid`] of places by digits. They solve a board that leaves
//! one number with no trial, which is what makes a puzzle fair.

mod grid;
mod reasons;
mod step;
#[cfg(test)]
mod tests;

pub(super) use grid::{Grid, Technique};
pub(super) use reasons::{barring_tile, mark_step};
pub(crate) use step::{Barred, Reason, Step};

use super::census::{Census, candidates};
use super::knowledge::Knowledge;
use crate::rules::phone::{Length, Mark, Row, Rule};
use grid::Deduction;
use reasons::{exact_tile, explain, tiles};

/// The easiest step that no mark states, unless the marks already say all that can be said.
pub(super) fn beyond_the_marks(rule: Rule, length: Length, rows: &[Row]) -> Option<Step> {
    let grid = Grid::new(rule, length, rows);
    easiest(&grid, rows, None).map(|(_, step)| step).or_else(|| {
        let possible = candidates(&Census::new(Knowledge::new(rule, length, rows))?.shares());
        grid.open().into_iter().find_map(|place| {
            let digit = grid.digits_of(place).difference(possible[place]).into_iter().next()?;
            Some(Step::exhaustion(place, digit as u8))
        })
    })
}

/// What each mark of `rows` says by itself, in reading order.
pub(crate) fn mark_steps(rows: &[Row]) -> impl Iterator<Item = Step> + '_ {
    tiles(rows).filter_map(|(tile, _, _)| mark_step(rows, tile))
}

/// Every step from the bare board on, the easiest first at each turn: each mark 1, then the
/// deductions. If the rows leave one number, each place is the subject of one step that fills it.
pub(super) fn chain(rule: Rule, length: Length, rows: &[Row]) -> Vec<Step> {
    let mut steps: Vec<Step> = mark_steps(rows).filter(Step::fills).collect();
    let mut grid = Grid::new(rule, length, rows);
    let mut last = None;
    while let Some((deduction, step)) = easiest(&grid, rows, last) {
        grid.apply(deduction);
        last = Some(deduction);
        steps.push(step);
    }
    steps
}

/// The step that reads a tile marked `mark`, as an example of what that mark means. A 0 or a 2
/// says little in a place that a 1 has filled, so it is taken from another.
pub(super) fn example_of(mark: Mark, rows: &[Row]) -> Option<Step> {
    let examples = tiles(rows).filter_map(|(tile, _, its)| (its == mark).then_some(tile));
    mark_step(rows, examples.min_by_key(|tile| exact_tile(rows, tile.place).is_some())?)
}

/// Of the deductions of the easiest technique that applies, the one with the least to read. But
/// if the `last` one placed a copy among several, the other copies come first.
fn easiest(grid: &Grid, rows: &[Row], last: Option<Deduction>) -> Option<(Deduction, Step)> {
    let goes_on = |next: &Deduction| {
        let is_alike =
            |last: Deduction| (last.technique, last.digit) == (next.technique, next.digit);
        next.technique == Technique::Copies && last.is_some_and(is_alike)
    };
    let mut open = Vec::new();
    grid.deduce(Technique::FullHouse, |deduction| open.push(deduction));
    let explained = open.into_iter().map(|deduction| (deduction, explain(grid, rows, deduction)));
    explained.min_by_key(|(deduction, step)| {
        (!goes_on(deduction), deduction.technique, step.tiles.len())
    })
}
