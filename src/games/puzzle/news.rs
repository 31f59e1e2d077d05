//! What a puzzle's page has to say, and which tiles and cells it then points at.

use super::{Mistake, State, Task};
use crate::{
    games::Cell,
    rules::phone::{Conflict, Meaning},
    solver::{self, Reason, Step},
};

/// The answer to the player's last move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    /// A hint has written this step down.
    Step {
        step: Box<Step>,
        /// A wrong digit on the tiles, which nothing on the sheet can refute yet.
        unproven: Option<Cell>,
    },
    /// This mistake is pointed out, and is still on the sheet.
    Mistake(Mistake),
    /// A hint has taken back the mistake that was pointed out.
    Erased(Mistake),
    /// A hint was asked for, and the tiles already hold the solution.
    NoStepLeft,
    /// The answer was wrong, and this row says so.
    Wrong(Conflict),
    /// The tile in this row and place was tapped, and this is why it has its mark.
    Tile {
        row: usize,
        place: usize,
        meaning: Meaning,
    },
    SolvedAgain,
}

impl State {
    /// The step that the message speaks of.
    pub(crate) fn step(&self) -> Option<Step> {
        if self.status().is_over() {
            return None;
        }
        match &self.news {
            Some(News::Step { step, .. }) => Some(Step::clone(step)),
            Some(News::Mistake(mistake) | News::Erased(mistake)) => mistake.reason().cloned(),
            Some(News::NoStepLeft | News::Wrong(_) | News::Tile { .. } | News::SolvedAgain) => None,
            None => match self.lesson() {
                Some(lesson) => lesson.step().cloned(),
                None => self.new_kind_of_zero(),
            },
        }
    }

    /// The mistake that the message asks the player to mend.
    pub(crate) fn mistake(&self) -> Option<Mistake> {
        match &self.news {
            Some(News::Mistake(mistake)) => Some(mistake.clone()),
            Some(_) => None,
            None => match self.lesson()?.task {
                Task::Mend(mistake) => Some(mistake),
                Task::Follow(_) | Task::Place { .. } | Task::Submit => None,
            },
        }
    }

    /// Whether the message says that the last answer breaks the row at `index`.
    pub(crate) fn blames(&self, index: usize) -> bool {
        matches!(self.news, Some(News::Wrong(conflict)) if conflict.row() == index)
    }

    pub(crate) fn has_marks_to_copy(&self) -> bool {
        solver::mark_steps(self.game.puzzle().rows()).any(|step| !self.sheet.shows(&step))
    }

    /// A mark 0 that only means "no further copy". It is explained on a blank sheet, in the grade
    /// where such marks first appear.
    pub(crate) fn new_kind_of_zero(&self) -> Option<Step> {
        if !self.id().grade().brings_a_new_rule() || !self.sheet.is_blank() {
            return None;
        }
        let mut marks = solver::mark_steps(self.game.puzzle().rows());
        marks.find(|step| matches!(step.reason, Reason::Extra { .. }))
    }
}
