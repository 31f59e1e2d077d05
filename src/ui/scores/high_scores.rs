//! A level's podium and its two tables.

use yew::prelude::*;

use super::day_of;
use crate::{
    profile::{HighScore, HighScores},
    text::Language,
    ui::parts::*,
};

pub(super) fn tables(language: Language, scores: &HighScores) -> Html {
    group([
        subheading(language.single_table()),
        podium(language, &scores.single),
        table(language, &scores.single, "score-row", language.no_single()),
        subheading(language.marathon_table()),
        table(language, &scores.marathon, "marathon-row", language.no_marathon()),
    ])
}

/// A picture of the table's first rows, so screen readers skip it.
fn podium(language: Language, rows: &[HighScore]) -> Html {
    let step = |(rank, class): (usize, _)| {
        let row = rows.get(rank - 1);
        let holder = row.map(|row| {
            group([isolated(language.player(&row.player)), remark(language.points(row.score))])
        });
        block("", [holder.unwrap_or_default(), words("b", class, rank.to_string())])
    };
    picture(None, block("podium", [(2, ""), (1, "first"), (3, "third")].map(step)))
}

fn table(language: Language, rows: &[HighScore], hook: &'static str, if_empty: String) -> Html {
    if rows.is_empty() {
        return paragraph(if_empty);
    }
    let heads = [language.rank(), language.name(), language.rounds(), language.score()];
    let cell = |text: String| words("td", "", text);
    let row = |(rank, row): (usize, &HighScore)| {
        let who = [isolated(language.player(&row.player)), remark(day_of(language, row.ended))];
        let cells = [
            cell(rank.to_string()),
            element("td", "", who),
            cell(format!("{}/{}", row.rounds_won, row.rounds_played)),
            cell(language.count(row.score)),
        ];
        html! { <tr data-testid={hook} data-score={row.score.to_string()}>{ group(cells) }</tr> }
    };
    let head = element("thead", "", [element("tr", "", heads.map(|head| words("th", "", head)))]);
    element("table", "", [head, element("tbody", "", (1..).zip(rows).map(row))])
}
