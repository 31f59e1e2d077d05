//! The current player's figures for each kind of game, and the other names on record.

use yew::prelude::*;

use super::data::Erase;
use crate::{
    profile::{
        days,
        preferences::change_player,
        statistics::{Statistics, statistics},
    },
    rules::Name,
    text::Language,
    ui::{
        components::{Choice, Choices, PlayerField},
        hooks::{use_day, use_history, use_language, use_player, use_profile},
    },
};

#[component]
pub(super) fn PlayerStatistics() -> Html {
    let (language, profile, player) = (use_language(), use_profile(), use_player());
    let today = use_day().today;
    let (names, all) = &*use_history((player.clone(), today), |history, (player, today)| {
        (history.players(), statistics(history, player, days::streak(history, player, *today)))
    });
    let choice = |name: &Name| {
        let (profile, chosen) = (profile.clone(), name.clone());
        Choice {
            label: language.player(name),
            checked: *name == *player,
            onchoose: Callback::from(move |()| change_player(&profile, &chosen)),
            ..Choice::default()
        }
    };
    let choices: Vec<_> = names.iter().map(choice).collect();

    html! {
        <section class="panel">
            <h2>{ language.statistics() }</h2>
            <PlayerField />
            if !choices.is_empty() {
                <Choices name="player" legend={language.names_on_record()} {choices} />
            }
            if all.is_empty() {
                <p>{ language.no_statistics() }</p>
            }
            { for all.iter().map(|figures| card(language, figures)) }
            if names.contains(&player) {
                <Erase
                    label={language.delete_records()}
                    question={format!("{} {}", language.delete_question(), language.player(&player))}
                    onerase={move |()| profile.delete_records_of(&player)}
                />
            }
        </section>
    }
}

fn card(language: Language, statistics: &Statistics) -> Html {
    let (game, settings) = language.kind(statistics.kind);
    let count = |count: usize| language.count(count as u64);
    let figures = [
        (language.played(), count(statistics.played)),
        (language.won(), count(statistics.won)),
        (language.streak(), count(statistics.streak.current)),
        (language.best_streak(), count(statistics.streak.best)),
        (language.record(), language.best(statistics)),
    ];
    let bar = |tries: usize, count: usize, tallest: usize| {
        let tries = format!("{tries}{}", if tries == Statistics::MAX_BARS { "+" } else { "" });
        html! {
            <div role="img" aria-label={language.histogram_bar(&tries, count)}>
                <b style={format!("--share:{}", 100 * count / tallest)}>{ (count > 0).then_some(count) }</b>
                <small>{ &tries }</small>
            </div>
        }
    };

    html! {
        <div class="statistics">
            <h3>{ game }</h3>
            <small>{ settings }</small>
            <div class="figures">
                for (label, value) in figures {
                    <div class="figure"><small>{ label }</small>{ " " }<b>{ value }</b></div>
                }
            </div>
            if let Some(&tallest @ 1..) = statistics.histogram.iter().max() {
                <small>{ language.histogram() }</small>
                <div class="histogram">
                    { for (1..).zip(&statistics.histogram).map(|(tries, &count)| bar(tries, count, tallest)) }
                </div>
            }
        </div>
    }
}
