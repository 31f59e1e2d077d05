//! Tiles, and the rows that they make.

use yew::prelude::*;

use crate::{
    rules::phone::{Length, Mark, Row, Rule},
    text::Language,
    ui::parts::*,
};

/// A tile. The style sheet draws its mark: the numeral, in a colour and a shape.
pub(super) fn tile(content: Html, mark: Option<Mark>) -> Html {
    html! { <span class="tile" data-mark={mark.map(|mark| mark.numeral().to_string())}>{ content }</span> }
}

pub(super) fn marked_tile(digit: Option<u8>, mark: Option<Mark>) -> Html {
    let numeral = mark.map(|mark| words("i", "", mark.numeral().to_string()));
    tile(group([digit.map(Html::from).unwrap_or_default(), numeral.unwrap_or_default()]), mark)
}

/// A tile for each place, grouped like a real number.
pub(super) fn tiles(length: Length, tile_at: &dyn Fn(usize) -> Html) -> Html {
    let mut tiles = Vec::new();
    for place in 0..length.get() {
        if length.has_gap_before(place) {
            tiles.push(element("span", "gap", []));
        }
        tiles.push(tile_at(place));
    }
    block("tiles", tiles)
}

fn marked_tiles(language: Language, row: &Row) -> Html {
    let tiles = tiles(row.guess().length(), &|place| {
        let (digit, mark) = row.tiles().nth(place).unzip();
        marked_tile(digit, mark)
    });
    picture(Some(language.row_in_words(row)), tiles)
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
                tile(words("span", "pencil", digits), None)
            }
            (digit, _) => marked_tile(digit.copied(), None),
        };
    let class = if pencil.is_some() { "row draft pencilled" } else { "row draft" };
    block(class, [picture(in_words, tiles(length, &tile_at))])
}

pub(super) fn empty_row(length: Length) -> Html {
    picture(None, tiles(length, &|_| marked_tile(None, None)))
}

/// A row that illustrates `rule`.
pub(crate) fn sample_row(language: Language, rule: Rule, secret: &str, guess: &str) -> Html {
    match (secret.parse(), guess.parse()) {
        (Ok(secret), Ok(guess)) => marked_tiles(language, &Row::marked(rule, secret, guess)),
        _ => Html::default(),
    }
}

pub(super) fn numbers_left(language: Language, left: u64) -> Html {
    hooked("numbers-left", &left, language.numbers_left(left))
}
