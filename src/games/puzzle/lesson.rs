//! The first puzzle is a lesson: it asks for one move at a time, and the player makes it.

use super::Sheet;
use crate::{
    rules::puzzle::Puzzle,
    solver::{self, Reason, Step},
};

/// Where the lesson stands. It follows from the sheet alone, so it goes back with an undo.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) task: Task,
    /// How many tasks are done, mending aside.
    pub(crate) done: usize,
    pub(crate) total: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    /// Write down a step that is explained.
    Follow(Step),
    /// Find the last place of a digit that this row shows, as an earlier task did.
    Place {
        digit: u8,
        row: usize,
    },
    /// Take back a mistake, which this step goes against.
    Mend(Step),
    Submit,
}

impl Lesson {
    pub(super) fn new(puzzle: &Puzzle, sheet: &Sheet) -> Self {
        let (steps, written) = (solver::solution_steps(puzzle), sheet.tiles.written());
        let mistake = sheet.mistake(puzzle);
        let is_solved = mistake.is_none() && written == puzzle.solution().length().get();
        let done = steps.iter().take_while(|step| is_solved || sheet.shows(step)).count();
        let is_deduction = |step: &Step| matches!(step.reason, Reason::PlacesLeft { .. });
        let has_seen_one = steps[..done].iter().any(is_deduction);
        let task = match (mistake, steps.get(done)) {
            (Some(mistake), _) => Task::Mend(mistake),
            (None, Some(&Step { digit, reason: Reason::PlacesLeft { row, .. }, .. }))
                if has_seen_one =>
            {
                Task::Place { digit, row }
            }
            (None, Some(step)) => Task::Follow(step.clone()),
            (None, None) => Task::Submit,
        };
        Self { task, done, total: steps.len() + 1 }
    }

    /// The step whose tiles and cells the task speaks of.
    pub(super) fn into_step(self) -> Option<Step> {
        match self.task {
            Task::Follow(step) | Task::Mend(step) => Some(step),
            Task::Place { .. } | Task::Submit => None,
        }
    }

    /// The tile that the task asks to write on, or to mend.
    pub(super) fn tile(&self) -> Option<usize> {
        match &self.task {
            Task::Follow(step) => step.fills().then_some(step.place),
            Task::Mend(step) => (!step.fills()).then_some(step.place),
            Task::Place { .. } | Task::Submit => None,
        }
    }

    /// The tile of the very first digit, which the player types before learning to choose one.
    pub(super) fn first_tile(&self) -> Option<usize> {
        let Task::Follow(Step { place, reason: Reason::Exact { .. }, .. }) = self.task else {
            return None;
        };
        Some(place)
    }
}
