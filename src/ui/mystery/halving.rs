//! After a game: the player's guesses beside those of halving.

use yew::prelude::*;

use crate::{
    rules::mystery::Game,
    text::{Language, spaced},
    ui::parts::{panel, paragraph, remark, subheading},
};

pub(super) fn comparison(language: Language, game: &Game) -> Html {
    let (range, rows) = (game.settings().range(), game.rows());
    let played = rows.iter().enumerate().map(|(index, row)| {
        let before = range.narrowed(&rows[..index]).unwrap_or(range);
        item(row.guess(), language.beside_halving(row.guess(), before))
    });
    let halving = range.halving(game.secret());
    let halved = halving.iter().map(|row| item(row.guess(), language.answer(row.answer())));
    let columns = html! {
        <div class="columns">
            { column(language.your_guesses(rows.len()), played.collect()) }
            { column(language.halving_guesses(halving.len()), halved.collect()) }
        </div>
    };
    panel(language.halving(), vec![paragraph(language.halving_bound(range.worst_case())), columns])
}

fn column(name: String, items: Vec<Html>) -> Html {
    html! { <div>{ subheading(name) }<ol>{ items }</ol></div> }
}

fn item(guess: i32, comment: String) -> Html {
    html! { <li>{ spaced(guess) }{ " " }{ remark(comment) }</li> }
}
