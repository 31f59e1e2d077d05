//! A level's podium and its two tables.

use yew::prelude::*;

use crate::{
    profile::{
        Profile,
        preferences::last_level,
        scores::high_scores::{HighScore, HighScores},
    },
    text::Language,
    ui::{
        hooks::{use_history, use_language, use_page_state, use_profile, use_stored},
        pages::campaign::level_choices,
    },
};

#[component]
pub(super) fn CampaignScores() -> Html {
    let language = use_language();
    let profile = use_profile();
    let picked = use_page_state("level", || None);
    let last = *use_stored((), |profile, ()| last_level(profile));
    let level = picked.unwrap_or(last);
    let scores = use_history(level, |history, &level| HighScores::new(history, level));

    html! {
        <section class="panel">
            <h2>{ language.high_scores() }</h2>
            { level_choices(language, level, &Callback::from(picked.setter()).reform(Some)) }
            if scores.single.is_empty() && scores.marathon.is_empty() {
                <p>{ language.no_high_score() }</p>
            }
            if !scores.single.is_empty() {
                <h3>{ language.single_table() }</h3>
                { podium(language, &scores.single) }
                { table(language, &profile, &scores.single, "score-row") }
            }
            if !scores.marathon.is_empty() {
                <h3>{ language.marathon_table() }{ " " }<small>{ language.marathon_meaning() }</small></h3>
                { table(language, &profile, &scores.marathon, "marathon-row") }
            }
        </section>
    }
}

/// A picture of the table's first rows, so screen readers skip it.
fn podium(language: Language, rows: &[HighScore]) -> Html {
    html! {
        <div class="podium" aria-hidden="true">
            for rank in [2, 1, 3] {
                <div>
                    if let Some(row) = rows.get(rank - 1) {
                        <bdi translate="no">{ language.player(&row.player) }</bdi>
                    }
                    <b data-rank={rank.to_string()}>{ rank }</b>
                </div>
            }
        </div>
    }
}

fn table(language: Language, profile: &Profile, rows: &[HighScore], test_id: &'static str) -> Html {
    html! {
        <table>
            <thead>
                <tr>
                    for head in [language.rank(), language.name(), language.rounds(), language.score()] {
                        <th scope="col">{ head }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (index, row) in rows.iter().enumerate() {
                    <tr data-testid={test_id} data-score={row.score.to_string()}>
                        <td>{ index + 1 }</td>
                        <td>
                            <bdi translate="no">{ language.player(&row.player) }</bdi>
                            <small>{ language.date(profile.clock.date_of(row.ended)) }</small>
                        </td>
                        <td>{ format!("{}/{}", row.rounds_won, row.rounds_played) }</td>
                        <td>{ language.count(row.score) }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
