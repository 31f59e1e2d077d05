//! A phone game to look at.

use yew::prelude::*;

use super::{played_rows, review::Review, rule_name};
use crate::{
    rules::phone::Game,
    text::spaced_phone,
    ui::pages::game::{Replay, secret},
};

pub(crate) fn replay(game: &Game) -> Replay {
    let number = game
        .status()
        .is_over()
        .then(|| secret(game.secret().to_string(), spaced_phone(game.secret())));
    Replay {
        rule: Some(rule_name(game.settings().rule())),
        moves: html! { <>{ played_rows(&game.rows()) }{ number }</> },
        review: html! { <Review game={game.clone()} /> },
    }
}
