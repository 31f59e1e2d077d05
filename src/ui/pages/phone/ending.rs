//! The end of a phone game: its card, and its review below.

use yew::prelude::*;

use super::{PhoneCard, Review};
use crate::{
    games::{RestartStep, phone::State},
    ui::{
        components::Later,
        hooks::{GameHandle, use_language},
        pages::game::{EndScreen, Host},
    },
};

/// `None` until the game is over.
#[hook]
pub(super) fn use_ending(host: &Host, state: &GameHandle<State>) -> Option<EndScreen> {
    let language = use_language();
    let review = use_state_eq(|| None);
    let onreview = use_callback(review.setter(), |review, setter| setter.set(review));
    let game = &state.game;

    game.status().is_over().then(|| {
        let card = html! {
            <Later>
                <PhoneCard
                    slot={host.slot}
                    game={game.clone()}
                    id={state.id.clone()}
                    heading={host.result.clone()}
                    next={host.next.clone()}
                    onnew={state.on(RestartStep::NewGame.into())}
                    {onreview}
                />
            </Later>
        };
        let review =
            html! { <Later><Review game={game.clone()} review={(*review).clone()} /></Later> };
        EndScreen {
            is_card: true,
            has_own_buttons: true,
            result: card,
            review: Some((language.see_review(), review)),
            ..EndScreen::default()
        }
    })
}
