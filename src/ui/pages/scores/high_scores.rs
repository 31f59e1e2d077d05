//! A level's podium and its two tables.

use yew::prelude::*;

use crate::{
    profile::{
        preferences::last_level,
        scores::high_scores::{HighScore, HighScores},
    },
    ui::{
        hooks::{use_history, use_language, use_profile, use_stored},
        pages::campaign::LevelChoices,
    },
};

#[component]
pub(super) fn CampaignScores() -> Html {
    let language = use_language();
    let picked = use_state(|| None);
    let last = *use_stored((), |profile, ()| last_level(profile));
    let level = picked.unwrap_or(last);
    let scores = use_history(level, |history, &level| HighScores::new(history, level));

    html! {
        <section class="panel">
            <h2>{ language.high_scores() }</h2>
            <LevelChoices chosen={level} onchoose={move |level| picked.set(Some(level))} />
            <h3>{ language.single_table() }</h3>
            // A picture of the table's first rows, so screen readers skip it.
            <div class="podium" aria-hidden="true">
                for rank in [2, 1, 3] {
                    <div>
                        if let Some(row) = scores.single.get(rank - 1) {
                            <bdi translate="no">{ language.player(&row.player) }</bdi>
                            <small>{ language.points(row.score) }</small>
                        }
                        <b data-rank={rank.to_string()}>{ rank }</b>
                    </div>
                }
            </div>
            <ScoreTable rows={scores.single.clone()} hook="score-row" if_empty={language.no_single()} />
            <h3>{ language.marathon_table() }</h3>
            <ScoreTable rows={scores.marathon.clone()} hook="marathon-row" if_empty={language.no_marathon()} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    rows: Vec<HighScore>,
    hook: &'static str,
    if_empty: AttrValue,
}

#[component]
fn ScoreTable(TableProps { rows, hook, if_empty }: &TableProps) -> Html {
    let (language, profile) = (use_language(), use_profile());
    if rows.is_empty() {
        return html! { <p>{ if_empty }</p> };
    }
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
                    <tr data-testid={*hook} data-score={row.score.to_string()}>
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
