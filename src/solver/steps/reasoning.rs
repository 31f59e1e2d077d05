//! A board, and the steps taken on it so far.

use super::grid::{Deduction, Grid};
use super::step::Step;
use crate::rules::phone::{Length, Row, Rule};
use crate::solver::knowledge::Knowledge;

pub(super) struct Reasoning<'a> {
    pub(super) rows: &'a [Row],
    pub(super) knowledge: Knowledge,
    pub(super) grid: Grid,
    pub(super) steps: Vec<Step>,
}

impl<'a> Reasoning<'a> {
    pub(super) fn new(rule: Rule, length: Length, rows: &'a [Row]) -> Self {
        let knowledge = Knowledge::new(rule, length, rows);
        let grid = Grid::new(rule, length, rows);
        Self { rows, knowledge, grid, steps: Vec::new() }
    }

    pub(super) fn take(&mut self, (deduction, step): (Deduction, Step)) {
        self.grid.apply(deduction);
        self.steps.push(step);
    }
}
