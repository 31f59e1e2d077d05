//! After a game: the player's guesses beside those of halving.

use yew::prelude::*;

use crate::{
    rules::mystery::Game,
    text::{Language, spaced},
    ui::parts::*,
};

pub(super) fn comparison(language: Language, game: &Game) -> Html {
    let (range, rows) = (game.settings().range(), game.rows());
    let played = rows.iter().enumerate().map(|(index, row)| {
        let before = range.narrowed(&rows[..index]).unwrap_or(range);
        item(row.guess(), language.beside_halving(row.guess(), before))
    });
    let halving = range.halving(game.secret());
    let halved = halving.iter().map(|row| item(row.guess(), language.answer(row.answer())));
    let columns = [
        column(language.your_guesses(rows.len()), played),
        column(language.halving_guesses(halving.len()), halved),
    ];
    panel(
        language.halving(),
        [paragraph(language.halving_bound(range.worst_case())), block("columns", columns)],
    )
}

fn column(name: String, items: impl Nodes) -> Html {
    block("", [subheading(name), element("ol", "", items)])
}

fn item(guess: i32, comment: String) -> Html {
    element("li", "", [bold(spaced(guess)), remark(comment)])
}
