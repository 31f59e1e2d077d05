//! Sharing a result.

use yew::prelude::*;

use crate::{
    challenge::SentNumber,
    profile::saves::Slot,
    rules::{Name, phone::Game},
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
    /// Unless it is a day's or a class's.
    pub(super) number: Option<SentNumber>,
    /// That of a day's number, once the solver has it.
    pub(super) par: Option<usize>,
    pub(super) look: Look,
}

/// A button to stand among others, and what became of the text below them.
#[component]
pub(super) fn Share(&Props { slot, ref game, number, par, look }: &Props) -> Html {
    let (language, visit, (send, sent)) = (use_language(), use_visit(), use_sending());
    // A shared result may be posted for all to read, so its link names no one.
    let unsigned =
        number.map(|number| Route::Friend(number.sent_by(Name::default(), game.clone())));
    let route = slot.date().map(Route::Daily).or(unsigned).unwrap_or(Route::Home);
    let (game, link) = (game.clone(), visit.address.is_some().then(|| visit.link_to(route)));
    let onpress = send.reform(move |()| {
        // A press can come before the par does.
        let at_once = || slot.date().map(|_| solver::par(game.settings().rule(), game.secret()));
        language.shared_result(slot, &game, par.or_else(at_once), link.as_deref())
    });
    html! {
        <>
            <Button label={language.share()} {look} test_id="share" {onpress} />
            <div class="sharing">{ sent }</div>
        </>
    }
}
