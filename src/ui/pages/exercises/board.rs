//! A program's game, drawn as the games draw theirs.

use yew::prelude::*;

use crate::{
    games::exercises::Board,
    text::{Language, spaced, spaced_phone},
    ui::pages::{
        mystery::{clue_name, number_line},
        phone::PlayedRow,
    },
};

pub(super) fn secret(language: Language, board: &Board) -> Html {
    let secret = match *board {
        Board::Phone { secret, .. } => Some(spaced_phone(secret)),
        Board::Mystery { secret, .. } => secret.map(spaced),
    };
    html! {
        if let Some(secret) = secret {
            <p class="case-secret"><small>{ language.secret_label() }</small><b>{ secret }</b></p>
        }
    }
}

/// The first `count` moves of `board`. Each has the hook `test_id`.
pub(super) fn moves(
    language: Language,
    board: &Board,
    count: usize,
    test_id: &'static str,
) -> Html {
    match board {
        Board::Phone { rows, .. } => html! {
            <div class="played-tiles">
                <div class="rows">
                    for &row in rows.iter().take(count) {
                        <PlayedRow {row} {test_id} />
                    }
                </div>
            </div>
        },
        Board::Mystery { range, rows, .. } => {
            let rows = rows.get(..count).unwrap_or(rows);
            html! {
                <div class="played-line">
                    { number_line(language, *range, rows) }
                    // A long game scrolls, and the keyboard must be able to reach it.
                    <ol class="guesses" tabindex="0">
                        for row in rows {
                            <li data-testid={test_id} data-guess={row.guess().to_string()} data-clue={clue_name(row.answer())}>
                                <b>{ spaced(row.guess()) }</b>
                                <span class="unseen">{ language.answer(row.answer()) }</span>
                            </li>
                        }
                    </ol>
                </div>
            }
        }
    }
}
