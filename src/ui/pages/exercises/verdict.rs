//! What the checker says of a step, with the failing case on the game's own tiles or number line.

use yew::prelude::*;

use super::{board, steps::code_block};
use crate::{
    games::exercises::{Board, Case, Verdict},
    rules::phone::{Length, Mark},
    text::Language,
    ui::pages::phone::{tile, tiles},
};

pub(super) fn verdict_card(language: Language, heading: String, verdict: &Verdict) -> Html {
    let board = verdict.case.as_ref().and_then(Board::of);
    html! {
        <div class="step-verdict" data-result={verdict.result.name()}>
            <h2>{ heading }</h2>
            { explanation(language, verdict) }
            if let Some(board) = board {
                { board::secret(language, &board) }
                { board::moves(language, &board, board.move_count(), "case-row") }
            }
        </div>
    }
}

/// All that a verdict says, except its game.
pub(super) fn explanation(language: Language, verdict: &Verdict) -> Html {
    let mut expected_tiles = Html::default();
    let mut got_tiles = Html::default();
    let mut secret = Html::default();
    if let Some(Case::Marks { secret: digits, guess, expected, got }) = &verdict.case {
        let secret_tiles = tiles(Length::STANDARD, digits.chars().map(|digit| tile(digit, None)));
        secret = html! {
            <div class="case-value">
                <small>{ language.secret_label() }</small>
                <div>{ secret_tiles }</div>
            </div>
        };
        expected_tiles = marked_tiles(guess, expected, expected);
        got_tiles = marked_tiles(guess, got, expected);
    }
    html! {
        <div class="explanation" data-result={verdict.result.name()}>
            if !verdict.call.is_empty() {
                { code_block(&verdict.call) }
            }
            { secret }
            { value(language.expected_label(), &verdict.expected, expected_tiles) }
            { value(language.got_label(), &verdict.got, got_tiles) }
            for sentence in &verdict.sentences {
                <p>{ sentence }</p>
            }
            if let Some(line) = verdict.line {
                // `web/python/editor.js` follows this press.
                <button type="button" class="button" data-go-to-line={line.to_string()}>
                    { language.go_to_line(line) }
                </button>
            }
        </div>
    }
}

/// A labelled value, if there is one, above its `picture`.
fn value(label: String, text: &str, picture: Html) -> Html {
    html! {
        if !text.is_empty() {
            <div class="case-value">
                <small>{ label }</small>
                <code translate="no">{ text }</code>
                <div aria-hidden="true">{ picture }</div>
            </div>
        }
    }
}

/// The digits of `guess` with `marks`. A mark that differs from the `expected` one is ringed.
fn marked_tiles(guess: &str, marks: &str, expected: &str) -> Html {
    let marked_tile = |((digit, mark), expected): ((char, u8), u8)| {
        let tile = tile(digit, Mark::from_numeral(mark.wrapping_sub(b'0')));
        html! { <span data-differs={(mark != expected).then_some("")}>{ tile }</span> }
    };
    tiles(Length::STANDARD, guess.chars().zip(marks.bytes()).zip(expected.bytes()).map(marked_tile))
}
