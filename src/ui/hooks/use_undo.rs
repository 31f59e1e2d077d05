//! A puzzle's undo from the keyboard, with a history that lasts the visit.

use yew::prelude::*;

use super::{GameHandle, use_app_context};
use crate::{
    games::puzzle::{Action, State},
    ui::keyboard,
};

#[hook]
pub(crate) fn use_undo(state: &GameHandle<State>) {
    let histories = use_app_context().undo_histories;
    let kept = histories.clone();
    let id = state.id.clone();
    // Each game that is opened has a `dispatch` of its own.
    use_effect_with(state.dispatch.clone(), move |dispatch| {
        if let Some(earlier) = id.and_then(|id| kept.take(&id)) {
            dispatch.emit(Action::Recall(earlier));
        }
        let listener = keyboard::on_undo(dispatch.reform(|()| Action::Undo));
        move || drop(listener)
    });
    let state = state.clone();
    use_effect(move || {
        if let Some(id) = state.id.clone() {
            histories.keep(id, state.earlier.clone());
        }
    });
}
