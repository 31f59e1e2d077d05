//! Tiles, and the rows that they make.

use yew::prelude::*;

use crate::{
    rules::phone::{Length, Mark, Row, Rule},
    text::Language,
    ui::hooks::use_language,
};

/// A tile. The style sheet gives its mark a colour and a shape.
pub(crate) fn tile(content: impl Into<Html>, mark: Option<Mark>) -> Html {
    lit_tile(content, mark, false)
}

fn lit_tile(content: impl Into<Html>, mark: Option<Mark>, is_lit: bool) -> Html {
    html! {
        <span class="tile" data-mark={mark.map(|mark| mark.numeral().to_string())} data-lit={is_lit.then_some("")}>
            { content.into() }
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

fn marked_tiles(language: Language, row: &Row, lit: &[usize]) -> Html {
    let tile = |(place, (digit, mark))| lit_tile(digit, Some(mark), lit.contains(&place));
    html! {
        <div role="img" aria-label={language.row_in_words(row)}>
            { tiles(row.guess().length(), row.tiles().enumerate().map(tile)) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PlayedProps {
    pub(crate) row: Row,
    /// Part of a contradiction.
    #[prop_or_default]
    pub(crate) is_blamed: bool,
    /// The places of the tiles that a hint reads.
    #[prop_or_default]
    pub(crate) lit: Vec<usize>,
}

#[component]
pub(crate) fn PlayedRow(PlayedProps { row, is_blamed, lit }: &PlayedProps) -> Html {
    let language = use_language();
    html! {
        <div
            class="row"
            data-testid="row"
            data-guess={row.guess().to_string()}
            data-clue={row.clue().to_string()}
            data-found={row.clue().is_found().then_some("")}
            data-blamed={is_blamed.then_some("")}
            data-lit={(!lit.is_empty()).then_some("")}
        >
            { marked_tiles(language, row, lit) }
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
    match (secret.parse(), guess.parse()) {
        (Ok(secret), Ok(guess)) => marked_tiles(language, &Row::marked(rule, secret, guess), &[]),
        _ => Html::default(),
    }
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
