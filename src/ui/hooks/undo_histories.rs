//! What can be undone in each puzzle, kept for the length of the visit.

use std::{cell::RefCell, rc::Rc};

use crate::{games::puzzle::Sheet, profile::Id};

/// What could be undone in each saved game that this visit has shown.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct UndoHistories(Rc<RefCell<Vec<UndoHistory>>>);

type UndoHistory = (Id, Vec<Sheet>);

impl UndoHistories {
    pub(super) fn take(&self, game: &Id) -> Option<Vec<Sheet>> {
        let mut histories = self.0.borrow_mut();
        let index = histories.iter().position(|(id, _)| id == game)?;
        Some(histories.swap_remove(index).1)
    }

    pub(super) fn keep(&self, game: Id, earlier: Vec<Sheet>) {
        self.take(&game);
        self.0.borrow_mut().push((game, earlier));
    }
}
