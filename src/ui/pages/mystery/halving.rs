//! After a game: the player's guesses beside those of halving.

use yew::prelude::*;

use crate::{rules::mystery::Game, text::spaced, ui::hooks::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: Game,
}

#[component]
pub(super) fn Halving(Props { game }: &Props) -> Html {
    let language = use_language();
    let (range, rows) = (game.settings().range(), game.rows());
    let before = |index: usize| range.narrowed(&rows[..index]).unwrap_or(range);
    let halving = range.halving(game.secret());

    html! {
        <section class="panel">
            <h2>{ language.halving() }</h2>
            <p>{ language.halving_bound(range.worst_case()) }</p>
            <div class="columns">
                <div>
                    <h3>{ language.your_guesses(rows.len()) }</h3>
                    <ol>
                        for (index, row) in rows.iter().enumerate() {
                            <li>
                                <b>{ spaced(row.guess()) }</b>
                                <small>{ language.beside_halving(row.guess(), before(index)) }</small>
                            </li>
                        }
                    </ol>
                </div>
                <div>
                    <h3>{ language.halving_guesses(halving.len()) }</h3>
                    <ol>
                        for row in &halving {
                            <li><b>{ spaced(row.guess()) }</b><small>{ language.answer(row.answer()) }</small></li>
                        }
                    </ol>
                </div>
            </div>
        </section>
    }
}
