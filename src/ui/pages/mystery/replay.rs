//! A mystery game to look at.

use yew::prelude::*;

use super::{Guesses, Halving, NumberLine, revealed};
use crate::{rules::mystery::Game, ui::pages::game::Replay};

pub(crate) fn replay(game: &Game) -> Replay {
    let moves = html! {
        <>
            <div class="hunt">
                <NumberLine range={game.settings().range()} rows={game.rows().to_vec()} />
                <Guesses rows={game.rows().to_vec()} />
            </div>
            { game.status().is_over().then(|| revealed(game.secret())) }
        </>
    };
    // A match can be given up before its last round has a guess.
    let review = html! { if !game.rows().is_empty() { <Halving game={game.clone()} /> } };
    Replay { rule: None, moves, review }
}
