//! A puzzle's undo from the keyboard, with a history that lasts the visit.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::{GameHandle, use_visit};
use crate::{
    games::puzzle::{Action, Sheet, State},
    profile::Id,
    ui::keyboard,
};

/// What could be undone in each saved game that this visit has shown.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct UndoHistories(Rc<RefCell<Vec<UndoHistory>>>);

type UndoHistory = (Id, Vec<Sheet>);

impl UndoHistories {
    fn take(&self, game: &Id) -> Option<Vec<Sheet>> {
        let mut histories = self.0.borrow_mut();
        let index = histories.iter().position(|(id, _)| id == game)?;
        Some(histories.swap_remove(index).1)
    }

    fn keep(&self, game: Id, earlier: Vec<Sheet>) {
        self.take(&game);
        self.0.borrow_mut().push((game, earlier));
    }
}

#[hook]
pub(crate) fn use_undo(state: &GameHandle<State>) {
    let histories = use_visit().undo_histories;
    let (kept, id) = (histories.clone(), state.id.clone());
    // Each game that is opened has a `dispatch` of its own.
    use_effect_with(state.dispatch.clone(), move |dispatch| {
        if let Some(earlier) = id.and_then(|id| kept.take(&id)) {
            dispatch.emit(Action::Recall(earlier));
        }
        let listener = keyboard::on_undo(dispatch.reform(|()| Action::Undo));
        move || drop(listener)
    });
    let state = state.clone();
    use_effect(move || _ = state.id.clone().map(|id| histories.keep(id, state.earlier.clone())));
}
