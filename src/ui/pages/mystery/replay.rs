//! A mystery game to look at.

use yew::prelude::*;

use super::{board::hidden_numbers, halving, line_and_guesses};
use crate::{rules::mystery::Game, text::Language, ui::pages::game::Replay};

pub(crate) fn replay(language: Language, game: &Game) -> Replay {
    let moves = html! {
        <>
            { line_and_guesses(language, game) }
            { game.status().is_over().then(|| hidden_numbers(language, game)) }
        </>
    };
    // A match can be given up before its last round has a guess.
    let review =
        if game.rows().is_empty() { Html::default() } else { halving::review(language, game) };
    Replay { rule: None, moves, review }
}
