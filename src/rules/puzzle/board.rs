//! The rows of a puzzle, and the number that they leave.

use super::{Id, MoveError};
use crate::rules::phone::{Conflict, Number, Row, Rule};

/// Given rows, and their solution. [`crate::solver::puzzle`] makes the one that an [`Id`] names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: Id,
    solution: Number,
    rows: Vec<Row>,
}

impl Puzzle {
    /// The puzzle whose rows are `guesses`, marked against `solution`, if it has the size of its
    /// grade. This is how a saved puzzle comes back with no call to the solver, so it does not
    /// check that no other number fits.
    pub fn new(id: Id, solution: Number, guesses: &[Number]) -> Result<Self, MoveError> {
        let grade = id.grade();
        let mut numbers = guesses.iter().chain([&solution]);
        if guesses.len() != grade.rows() || numbers.any(|number| number.length() != grade.length())
        {
            return Err(MoveError::WrongSize);
        }
        let rows = guesses.iter().map(|&guess| Row::marked(grade.rule(), solution, guess));
        Ok(Self::of_rows(id, solution, rows.collect()))
    }

    pub(crate) fn of_rows(id: Id, solution: Number, rows: Vec<Row>) -> Self {
        Self { id, solution, rows }
    }

    /// Which puzzle this is.
    pub fn id(&self) -> Id {
        self.id
    }

    /// How its rows are marked.
    pub fn rule(&self) -> Rule {
        self.id.grade().rule()
    }

    /// The given rows.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The number to find. A page shows it only once the game is over.
    pub fn solution(&self) -> Number {
        self.solution
    }

    /// The first row that `answer` does not fit, with the digit at fault.
    pub fn broken_by(&self, answer: Number) -> Option<Conflict> {
        Conflict::find(self.rule(), &self.rows, answer)
    }
}
