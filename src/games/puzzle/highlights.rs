//! Which step, mistake or row a puzzle's page points at, beside its message.

use super::{Mistake, Reply, State, Task};
use crate::solver::{self, Reason, Step};

impl State {
    /// The step that the message speaks of.
    pub(crate) fn step(&self) -> Option<Step> {
        if self.status().is_over() {
            return None;
        }
        match &self.reply {
            Some(Reply::Step { step, .. }) => Some(Step::clone(step)),
            Some(Reply::Mistake(mistake) | Reply::Erased(mistake)) => mistake.reason().cloned(),
            Some(Reply::NoStepLeft | Reply::Wrong(_) | Reply::Tile { .. } | Reply::SolvedAgain) => {
                None
            }
            None => match self.lesson() {
                Some(lesson) => lesson.step().cloned(),
                None => self.new_kind_of_zero(),
            },
        }
    }

    /// The mistake that the message asks the player to mend.
    pub(crate) fn mistake(&self) -> Option<Mistake> {
        match &self.reply {
            Some(Reply::Mistake(mistake)) => Some(mistake.clone()),
            Some(_) => None,
            None => match self.lesson()?.task {
                Task::Mend(mistake) => Some(mistake),
                Task::Follow(_) | Task::Place { .. } | Task::Submit => None,
            },
        }
    }

    /// Whether the message says that the last answer breaks the row at `index`.
    pub(crate) fn blames(&self, index: usize) -> bool {
        matches!(self.reply, Some(Reply::Wrong(conflict)) if conflict.row() == index)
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
