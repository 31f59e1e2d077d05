//! Tiles, and the rows that they make.

use yew::prelude::*;

use crate::{
    games::Stage,
    rules::phone::{Length, Mark, Number, Row, Rule},
    text::Language,
    ui::{focus, hooks::use_language},
};

/// A tile. The style sheet gives its mark a colour and a shape.
pub(crate) fn tile(content: impl Into<Html>, mark: Option<Mark>) -> Html {
    html! { <span class="tile" data-mark={mark.map(mark_attribute)}>{ content.into() }</span> }
}

fn mark_attribute(mark: Mark) -> &'static str {
    match mark {
        Mark::Absent => "0",
        Mark::Exact => "1",
        Mark::Misplaced => "2",
    }
}

/// The `tiles` of a number, grouped like a real one.
pub(crate) fn tiles(length: Length, tiles: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <div class="tiles" data-long={(length.get() > Length::STANDARD.get()).then_some("")}>
            for (place, tile) in tiles.into_iter().take(length.get()).enumerate() {
                if length.has_gap_before(place) {
                    <span class="gap" />
                }
                { tile }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PlayedProps {
    pub(crate) row: Row,
    #[prop_or("row")]
    pub(crate) test_id: &'static str,
    /// Whether the row is part of a contradiction, or shows that an answer is wrong.
    #[prop_or_default]
    pub(crate) is_blamed: bool,
    /// Set if the message speaks of this row: the places of the tiles to look at, which may be none.
    #[prop_or_default]
    pub(crate) lit: Option<Vec<usize>>,
    /// The row's index, and a callback that is given that index and the place of a tapped tile.
    #[prop_or_default]
    pub(crate) ontap: Option<(usize, Callback<(usize, usize)>)>,
    /// Whether the page shows the secret as this row, and nowhere else.
    #[prop_or_default]
    pub(crate) is_secret: bool,
}

/// A guess with its marks.
#[component]
pub(crate) fn PlayedRow(props: &PlayedProps) -> Html {
    let PlayedProps { row, test_id, is_blamed, lit, ontap, is_secret } = props;
    let language = use_language();
    let marked_tile = |(place, (digit, mark)): (usize, (u8, Mark))| {
        let is_lit = lit.as_ref().is_some_and(|places| places.contains(&place));
        let onclick =
            ontap.as_ref().map(|&(index, ref ontap)| ontap.reform(move |_| (index, place)));
        html! {
            <span class="tile" data-mark={mark_attribute(mark)} data-lit={is_lit.then_some("")} {onclick}>
                { digit }
            </span>
        }
    };

    html! {
        <div
            class="row"
            data-testid={*test_id}
            data-guess={row.guess().to_string()}
            data-clue={row.clue().to_string()}
            data-found={row.clue().is_found().then_some("")}
            data-blamed={is_blamed.then_some("")}
            data-lit={lit.is_some().then_some("")}
            data-in-view={(lit.is_some() || *is_blamed).then_some("")}
        >
            <div
                role="img"
                aria-label={language.row_in_words(row)}
                data-testid={is_secret.then_some("secret")}
                data-value={is_secret.then(|| row.guess().to_string())}
                data-tappable={ontap.is_some().then_some("")}
                onmousedown={ontap.is_some().then_some(focus::keep_in_entry)}
            >
                { tiles(row.guess().length(), row.tiles().enumerate().map(marked_tile)) }
            </div>
        </div>
    }
}

/// Rows that are only read, as in a game on record or on a worksheet.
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
    let (Ok(secret), Ok(guess)) = (secret.parse(), guess.parse::<Number>()) else {
        return Html::default();
    };
    let row = Row::marked(rule, secret, guess);
    let marked_tiles = row.tiles().map(|(digit, mark)| tile(digit, Some(mark)));
    html! { <div role="img" aria-label={language.row_in_words(&row)}>{ tiles(guess.length(), marked_tiles) }</div> }
}

/// How many numbers fit the clues. Once the number is found, there is nothing more to say.
pub(crate) fn numbers_left(language: Language, left: u64, stage: Stage) -> Html {
    html! {
        <div data-testid="numbers-left" data-value={left.to_string()}>
            if stage == Stage::Lost {
                { language.numbers_that_were_left(left) }
            } else if stage != Stage::Won {
                { language.numbers_left(left) }
            }
        </div>
    }
}

/// The class of a page whose number has `length` digits. The style sheet narrows a short board by it.
pub(crate) fn length_class(length: Length) -> String {
    format!("digits-{}", length.get())
}

/// A rule, as `data-rule` names it.
pub(crate) fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Bac => "bac",
        Rule::Counted => "counted",
    }
}
