//! Tiles, and the rows that they make.

use yew::prelude::*;

use crate::{
    rules::phone::{Length, Mark, Row, Rule},
    text::Language,
};

/// A tile. The style sheet draws its mark: the numeral, in a colour and a shape.
fn tile(content: Html, mark: Option<Mark>) -> Html {
    html! { <span class="tile" data-mark={mark.map(|mark| mark.numeral().to_string())}>{ content }</span> }
}

pub(super) fn marked_tile(digit: Option<u8>, mark: Option<Mark>) -> Html {
    let numeral = mark.map(|mark| html! { <i>{ mark.numeral() }</i> });
    tile(html! { <>{ digit }{ numeral }</> }, mark)
}

/// A tile for each place, grouped like a real number. With a `picture`'s words, it reads as one.
pub(super) fn tiles(
    length: Length,
    picture: Option<String>,
    tile_at: &dyn Fn(usize) -> Html,
) -> Html {
    let mut tiles = Vec::new();
    for place in 0..length.get() {
        if length.has_gap_before(place) {
            tiles.push(html! { <span class="gap" /> });
        }
        tiles.push(tile_at(place));
    }
    html! {
        <div class="tiles" role={picture.is_some().then_some("img")} aria-label={picture}>{ tiles }</div>
    }
}

fn marked_tiles(language: Language, row: &Row) -> Html {
    tiles(row.guess().length(), Some(language.row_in_words(row)), &|place| {
        let (digit, mark) = row.tiles().nth(place).unzip();
        marked_tile(digit, mark)
    })
}

/// A move that was played. A blamed one is part of a contradiction.
pub(super) fn played_row(language: Language, row: &Row, is_blamed: bool) -> Html {
    html! {
        <div
            class="row"
            data-testid="row"
            data-guess={row.guess().to_string()}
            data-clue={row.clue().to_string()}
            data-found={row.clue().is_found().then_some("")}
            data-blamed={is_blamed.then_some("")}
        >
            { marked_tiles(language, row) }
        </div>
    }
}

/// The row being typed: `draft`, then the `pencil` marks of the places still empty.
pub(super) fn draft_row(
    language: Language,
    length: Length,
    draft: &[u8],
    pencil: Option<&[Vec<u8>]>,
) -> Html {
    let in_words = pencil.map(|places| {
        let facts =
            places.iter().enumerate().map(|(place, digits)| language.candidates(place, digits));
        facts.collect::<Vec<_>>().join(" ")
    });
    let tile_at =
        |place: usize| match (draft.get(place), pencil.and_then(|places| places.get(place))) {
            (None, Some(digits)) => {
                let digits: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
                tile(html! { <span class="pencil">{ digits }</span> }, None)
            }
            (digit, _) => marked_tile(digit.copied(), None),
        };
    html! {
        <div
            class="row draft"
            data-latest=""
            data-pencil={pencil.map(|_| "")}
            aria-hidden={pencil.is_none().then_some("true")}
        >
            { tiles(length, in_words, &tile_at) }
        </div>
    }
}

pub(super) fn empty_row(length: Length) -> Html {
    html! { <div class="row" aria-hidden="true">{ tiles(length, None, &|_| marked_tile(None, None)) }</div> }
}

/// A row that illustrates `rule`.
pub(crate) fn sample_row(language: Language, rule: Rule, secret: &str, guess: &str) -> Html {
    match (secret.parse(), guess.parse()) {
        (Ok(secret), Ok(guess)) => marked_tiles(language, &Row::marked(rule, secret, guess)),
        _ => Html::default(),
    }
}

pub(super) fn numbers_left(language: Language, left: u64) -> Html {
    html! {
        <span data-testid="numbers-left" data-value={left.to_string()}>{ language.numbers_left(left) }</span>
    }
}
