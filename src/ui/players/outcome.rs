//! Saying what a press has done to the players.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    profile::{
        PlayerId,
        players::{claim::PlayersHaveChanged, current_player, restore},
    },
    ui::{
        focus,
        hooks::{AppContext, Notice},
    },
};

/// Shows `notice`, and moves the focus to the page, since the button that was pressed is now gone.
pub(super) fn report(context: &AppContext, notice: Notice) {
    context.notify.emit(Some(notice));
    // A dialog that is closing must first let go of the focus.
    Timeout::new(0, focus::to_page).forget();
}

/// Shows `success`, or says why the answer to a question could not be applied.
pub(super) fn report_answer(
    context: &AppContext,
    outcome: Result<(), PlayersHaveChanged>,
    success: Notice,
) {
    report(context, if outcome.is_ok() { success } else { Notice::PlayersHaveChanged });
}

/// Lets `players` play here, and says who is playing now.
pub(super) fn restoring(context: &AppContext, players: Vec<PlayerId>) -> Callback<()> {
    let context = context.clone();
    Callback::from(move |()| {
        restore(&context.profile, &players);
        let playing = current_player(&context.profile).name;
        report(&context, Notice::Restored { count: players.len(), playing });
    })
}
