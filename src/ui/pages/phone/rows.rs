//! Tiles, and the rows that they make.

use yew::prelude::*;

use crate::{
    rules::phone::{Length, Mark, Row, Rule},
    text::Language,
    ui::{focus, hooks::use_language},
};

/// A tile. The style sheet gives its mark a colour and a shape.
pub(crate) fn tile(content: impl Into<Html>, mark: Option<Mark>) -> Html {
    played_tile(content.into(), mark, false, None)
}

fn played_tile(
    content: Html,
    mark: Option<Mark>,
    is_lit: bool,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    html! {
        <span class="tile" data-mark={mark.map(|mark| mark.numeral().to_string())} data-lit={is_lit.then_some("")} {onclick}>
            { content }
            if let Some(mark) = mark {
                <i>{ mark.numeral() }</i>
            }
        </span>
    }
}

/// The `tiles` of a number, grouped like a real one.
pub(crate) fn tiles(length: Length, tiles: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <div class="tiles">
            for (place, tile) in tiles.into_iter().take(length.get()).enumerate() {
                if length.has_gap_before(place) {
                    <span class="gap" />
                }
                { tile }
            }
        </div>
    }
}

fn marked_tiles(
    row: &Row,
    lit: &[usize],
    onclick: &dyn Fn(usize) -> Option<Callback<MouseEvent>>,
) -> Html {
    let tile = |(place, (digit, mark)): (usize, (u8, Mark))| {
        played_tile(digit.into(), Some(mark), lit.contains(&place), onclick(place))
    };
    tiles(row.guess().length(), row.tiles().enumerate().map(tile))
}

#[derive(PartialEq, Properties)]
pub(crate) struct PlayedProps {
    pub(crate) row: Row,
    #[prop_or("row")]
    pub(crate) test_id: &'static str,
    /// Part of a contradiction.
    #[prop_or_default]
    pub(crate) is_blamed: bool,
    /// The places of the tiles that a hint reads.
    #[prop_or_default]
    pub(crate) lit: Vec<usize>,
    /// The row's index, and what is told that index and the place of a tile that is tapped.
    #[prop_or_default]
    pub(crate) ontap: Option<(usize, Callback<(usize, usize)>)>,
    /// Whether the page shows the secret as this row, and nowhere else.
    #[prop_or_default]
    pub(crate) is_secret: bool,
}

#[component]
pub(crate) fn PlayedRow(
    PlayedProps { row, test_id, is_blamed, lit, ontap, is_secret }: &PlayedProps,
) -> Html {
    let language = use_language();
    let onclick =
        |place| ontap.as_ref().map(|&(index, ref ontap)| ontap.reform(move |_| (index, place)));
    html! {
        <div
            class="row"
            data-testid={*test_id}
            data-guess={row.guess().to_string()}
            data-clue={row.clue().to_string()}
            data-found={row.clue().is_found().then_some("")}
            data-blamed={is_blamed.then_some("")}
            data-lit={(!lit.is_empty()).then_some("")}
        >
            <div
                role="img"
                aria-label={language.row_in_words(row)}
                data-testid={is_secret.then_some("secret")}
                data-value={is_secret.then(|| row.guess().to_string())}
                data-victory={is_secret.then_some("")}
                data-tappable={ontap.as_ref().map(|_| "")}
                onmousedown={ontap.as_ref().map(|_| focus::keep_in_entry)}
            >
                { marked_tiles(row, lit, &onclick) }
            </div>
        </div>
    }
}

/// Rows to read, away from any game under way.
pub(crate) fn played_rows(rows: &[Row]) -> Html {
    html! {
        <div class="rows">
            for &row in rows {
                <PlayedRow {row} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct EmptyProps {
    pub(super) length: Length,
}

/// A try that is still to come.
#[component]
pub(super) fn EmptyRow(&EmptyProps { length }: &EmptyProps) -> Html {
    html! { <div class="row" aria-hidden="true">{ tiles(length, std::iter::repeat_with(|| tile("", None))) }</div> }
}

/// A row that illustrates `rule`.
pub(crate) fn sample_row(language: Language, rule: Rule, secret: &str, guess: &str) -> Html {
    let (Ok(secret), Ok(guess)) = (secret.parse(), guess.parse()) else { return Html::default() };
    let row = Row::marked(rule, secret, guess);
    html! { <div role="img" aria-label={language.row_in_words(&row)}>{ marked_tiles(&row, &[], &|_| None) }</div> }
}

pub(crate) fn numbers_left(language: Language, left: u64) -> Html {
    html! { <div data-testid="numbers-left" data-value={left.to_string()}>{ language.numbers_left(left) }</div> }
}

/// A rule, as `data-rule` names it.
pub(crate) fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Bac => "bac",
        Rule::Counted => "counted",
    }
}
