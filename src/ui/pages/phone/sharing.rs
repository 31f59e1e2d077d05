//! Sharing the result of a phone game.

use yew::prelude::*;

use crate::{
    challenge::SentNumber,
    profile::saves::Slot,
    rules::{Name, phone::Game},
    solver,
    ui::{components::Look, hooks::use_language, pages::game::Share, route::Route},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) slot: Slot,
    pub(super) game: Game,
    /// The number that a friend can play. A day's game and a class's have none.
    pub(super) number: Option<SentNumber>,
    /// The par of a day's number, once the solver has it.
    pub(super) par: Option<usize>,
    /// The player's skill, once the solver has it.
    pub(super) skill: Option<u64>,
    pub(super) look: Look,
}

#[component]
pub(super) fn ShareGame(&Props { slot, ref game, number, par, skill, look }: &Props) -> Html {
    let language = use_language();
    let route = match (slot.date(), number) {
        (Some(date), _) => Route::Daily(date),
        // A shared result may be posted for all to read, so its link names no one.
        (None, Some(number)) => Route::Friend(number.sent_by(Name::default(), game.clone())),
        (None, None) => Route::Home,
    };
    let game = game.clone();
    let result = move |()| {
        // The button can be pressed before the solver has finished.
        let par_at_once =
            || slot.date().map(|_| solver::par(game.settings().rule(), game.secret()));
        let skill = skill.unwrap_or_else(|| solver::review_game(&game).finish().skill());
        language.shared_result(slot, &game, par.or_else(par_at_once), skill)
    };
    html! { <Share {result} {route} {look} /> }
}
