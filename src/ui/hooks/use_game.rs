//! A game's state, and the way to send it actions.

use std::{cell::RefCell, ops::Deref, rc::Rc};

use yew::prelude::*;

use super::{AppContext, Notice, use_app_context, use_player};
use crate::{
    games::Playable,
    profile::{
        Id,
        saves::{OpenGame, Slot},
    },
    store::StoreEvent,
};

/// Like the handle of a Yew reducer, it gives access to the state and dispatches actions.
#[derive(Clone, PartialEq)]
pub(crate) struct GameHandle<S: Playable> {
    pub(crate) state: Rc<S>,
    /// The id under which the game is saved, once it is.
    pub(crate) id: Option<Id>,
    pub(crate) dispatch: Callback<S::Action>,
}

impl<S: Playable> Deref for GameHandle<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}

impl<S: Playable<Action: Clone>> GameHandle<S> {
    /// A callback that dispatches `action`.
    pub(crate) fn on(&self, action: S::Action) -> Callback<()> {
        self.dispatch.reform(move |()| action.clone())
    }
}

/// The current player's game in `slot`.
///
/// An action is played and saved as it is dispatched, not when the page is next drawn. So keys take
/// effect in the order in which they were typed, however slow the drawing is.
#[hook]
pub(crate) fn use_game<S>(slot: Slot) -> GameHandle<S>
where
    S: Playable,
{
    let AppContext { profile, notify, .. } = use_app_context();
    let redraw = use_force_update();
    let slot_and_player = (slot, use_player().id);
    let open = use_memo(slot_and_player, |_| RefCell::new(OpenGame::<S>::open(&profile, slot)));
    let dispatch = use_memo(slot_and_player, |_| {
        let profile = profile.clone();
        let open = open.clone();
        let redraw = redraw.clone();
        Callback::from(move |action| {
            open.borrow_mut().dispatch(&profile, action);
            redraw.force_update();
        })
    });
    let state = Rc::new(open.borrow().state().clone());
    let id = open.borrow().id().cloned();

    use_effect({
        let open = open.clone();
        move || {
            if open.borrow_mut().take_next_game_notice() {
                notify.emit(Some(Notice::NextGame));
            }
        }
    });

    use_effect_with(slot_and_player, move |_| {
        open.borrow_mut().save_if_drawn(&profile);
        let watcher = profile.clone().watch(move |event| {
            if event == StoreEvent::Anything {
                open.borrow_mut().refresh(&profile);
                redraw.force_update();
            }
        });
        move || drop(watcher)
    });
    GameHandle { state, id, dispatch: (*dispatch).clone() }
}
