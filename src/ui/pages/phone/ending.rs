//! The end of a phone game: the verdict in a line, the ways to pass it on, and the review.

use yew::prelude::*;

use super::{friend::SendToAFriend, review::Review, sharing::Share};
use crate::{
    games::phone::State,
    solver,
    ui::{
        components::Look,
        hooks::{GameHandle, use_language, use_solved},
        pages::game::{EndScreen, Host},
    },
};

/// `None` until the game is over. On a day's game, sharing is the main thing to do.
#[hook]
pub(super) fn use_ending(host: &Host, state: &GameHandle<State>) -> Option<EndScreen> {
    let (language, slot, game) = (use_language(), host.slot, &state.game);
    let (is_over, is_daily) = (game.status().is_over(), slot.date().is_some());
    let daily = (is_over && is_daily).then(|| (game.settings().rule(), game.secret()));
    let par = use_solved(daily, |of| of.map(|(rule, secret)| solver::play_for_par(rule, secret)));
    let par = par.as_deref().copied();
    let number = state.id.as_ref().and_then(|id| slot.number_to_send(game, id));
    let share = |look| html! { <Share {slot} game={game.clone()} {number} {par} {look} /> };

    is_over.then(|| EndScreen {
        result: html! {
            <div class="phone-verdict">
                <p>{ language.phone_verdict(game) }</p>
                if is_daily {
                    <p data-testid={par.map(|_| "par")} data-value={par.map(|par| par.to_string())}>
                        { par.map(|par| language.par(par, game.settings())) }
                    </p>
                }
                { host.result.clone() }
            </div>
        },
        main: is_daily.then(|| share(Look::Main)),
        actions: None,
        more: html! {
            if !is_daily {
                <div class="passing-on">
                    { share(Look::Plain) }
                    // A friend's page has its own.
                    if let Some(number) = number.filter(|_| !slot.is_set_by_link()) {
                        <SendToAFriend {number} game={game.clone()} />
                    }
                </div>
            }
        },
        review: Some((language.see_review(), html! { <Review game={game.clone()} /> })),
    })
}
