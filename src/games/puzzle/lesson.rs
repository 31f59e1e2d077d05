//! The first puzzle is a lesson: it asks for one move at a time, and the player makes it.

use super::{Mistake, Sheet};
use crate::{
    rules::puzzle::Puzzle,
    solver::{self, Reason, Step},
};

/// Where the lesson stands. It follows from the sheet alone, so it goes back with an undo.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) task: Task,
    /// How many tasks are done. Mending a mistake does not count as one.
    pub(crate) done: usize,
    pub(crate) total: usize,
    /// The steps of the tasks that are done, and whose digits are on the tiles.
    pub(super) proofs: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    /// Write down a step that is explained.
    Follow(Box<Step>),
    /// Find the last place of a digit that this row shows, as an earlier task did.
    Place {
        digit: u8,
        row: usize,
    },
    /// Take back a mistake.
    Mend(Mistake),
    Submit,
}

impl Lesson {
    pub(super) fn new(puzzle: &Puzzle, sheet: &Sheet) -> Self {
        let steps = solver::solution_steps(puzzle);
        // A player who types the whole answer at once is not sent back to cross digits out.
        let is_solved = sheet.tiles.spell(puzzle.solution());
        let done = steps.iter().take_while(|step| is_solved || sheet.shows(step)).count();
        let has_placed_a_digit =
            steps[..done].iter().any(|step| matches!(step.reason, Reason::PlacesLeft { .. }));
        let mistake = Mistake::all(puzzle, sheet).into_iter().next();
        let task = match (mistake, steps.get(done)) {
            (Some(mistake), _) => Task::Mend(mistake),
            (None, Some(&Step { digit, reason: Reason::PlacesLeft { row, .. }, .. }))
                if has_placed_a_digit =>
            {
                Task::Place { digit, row }
            }
            (None, Some(step)) => Task::Follow(Box::new(step.clone())),
            (None, None) => Task::Submit,
        };
        let proofs = steps[..done].iter().filter(|step| step.fills()).cloned().collect();
        Self { task, done, total: steps.len() + 1, proofs }
    }

    /// The step whose tiles and cells the task speaks of.
    pub(super) fn step(&self) -> Option<&Step> {
        match &self.task {
            Task::Follow(step) => Some(step),
            Task::Mend(mistake) => mistake.reason(),
            Task::Place { .. } | Task::Submit => None,
        }
    }

    /// The tile that the cursor must be on: the one to mend, or that of the very first digit, which
    /// the player types before learning to choose a tile.
    pub(super) fn cursor(&self) -> Option<usize> {
        match &self.task {
            Task::Follow(step) if matches!(step.reason, Reason::Exact { .. }) => Some(step.place),
            Task::Mend(mistake) => mistake.tile(),
            Task::Follow(_) | Task::Place { .. } | Task::Submit => None,
        }
    }
}
