//! Sharing a result.

use yew::prelude::*;

use super::friend;
use crate::{
    profile::saves::Slot,
    rules::phone::Game,
    solver,
    ui::{
        components::{Button, Look},
        hooks::{use_language, use_sending, use_visit},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) slot: Slot,
    pub(super) game: Game,
    /// That of a day's number, once the solver has it.
    pub(super) par: Option<usize>,
    pub(super) look: Look,
}

/// A button to stand among others, and what became of the text below them.
#[component]
pub(super) fn Share(&Props { slot, ref game, par, look }: &Props) -> Html {
    let (language, visit, (send, sent)) = (use_language(), use_visit(), use_sending());
    let link = match slot {
        Slot::Daily(date) => visit.link_to(Route::Daily(date)),
        // Its number may be a classmate's too.
        Slot::Challenge(..) => visit.link_to(Route::Home),
        Slot::Free(_) | Slot::Puzzle(_) | Slot::Friend(_) => friend::link(&visit, game),
    };
    let (game, link) = (game.clone(), visit.address.map(|_| link));
    let onpress = send.reform(move |()| {
        // A press can come before the par does.
        let at_once = || slot.date().map(|_| solver::par(game.settings().rule(), game.secret()));
        language.shared_result(slot, &game, par.or_else(at_once), link.as_deref())
    });
    html! {
        <>
            <Button label={language.share()} {look} hook="share" {onpress} />
            <div class="sharing">{ sent }</div>
        </>
    }
}
