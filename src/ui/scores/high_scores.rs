//! A level's podium and its two tables.

use yew::prelude::*;

use super::day_of;
use crate::{
    profile::{HighScore, HighScores},
    text::Language,
    ui::parts::{paragraph, remark, subheading},
};

pub(super) fn tables(language: Language, scores: &HighScores) -> Html {
    Html::from_iter([
        subheading(language.single_table()),
        podium(language, &scores.single),
        table(language, &scores.single, "score-row", language.no_single()),
        subheading(language.marathon_table()),
        table(language, &scores.marathon, "marathon-row", language.no_marathon()),
    ])
}

/// A picture of the table's first rows, so screen readers skip it.
fn podium(language: Language, rows: &[HighScore]) -> Html {
    let step = |rank: usize| {
        let row = rows.get(rank - 1);
        html! {
            <div>
                <bdi>{ row.map(|row| language.player(&row.player)) }</bdi>
                { row.map(|row| remark(language.points(row.score))) }
                <b>{ rank }</b>
            </div>
        }
    };
    html! { <div class="podium" aria-hidden="true">{ for [2, 1, 3].map(step) }</div> }
}

fn table(language: Language, rows: &[HighScore], hook: &'static str, if_empty: String) -> Html {
    if rows.is_empty() {
        return paragraph(if_empty);
    }
    let heads = [language.rank(), language.name(), language.rounds(), language.score()];
    let cell = |text: String| html! { <td>{ text }</td> };
    let row = |(rank, row): (usize, &HighScore)| {
        html! {
            <tr data-testid={hook} data-score={row.score.to_string()}>
                { cell(rank.to_string()) }
                <td>
                    <bdi>{ language.player(&row.player) }</bdi>{ " " }
                    { remark(day_of(language, row.ended)) }
                </td>
                { cell(format!("{}/{}", row.rounds_won, row.rounds_played)) }
                { cell(language.count(row.score)) }
            </tr>
        }
    };
    html! {
        <table>
            <thead><tr>{ for heads.map(|head| html! { <th scope="col">{ head }</th> }) }</tr></thead>
            <tbody>{ for (1..).zip(rows).map(row) }</tbody>
        </table>
    }
}
