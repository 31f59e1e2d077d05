//! A player's statistics for one kind of game. They open on the kind that was last played.

use yew::prelude::*;

use crate::{
    profile::{
        PlayerId,
        scores::daily::{self, DailyGame},
        scores::statistics::{Category, Statistics, Streak, categories_played, statistics},
    },
    text::Language,
    ui::{
        components::{Picker, histogram},
        hooks::{use_day, use_history, use_language, use_page_state, use_profile, use_stored},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) player: PlayerId,
}

#[component]
pub(super) fn PlayerStatistics(&Props { player }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let picked = use_page_state("statistics", || None);
    let categories = use_history(player, |history, &player| {
        categories_played(history, player, profile.clock.now())
    });
    let index = categories.iter().position(|&category| Some(category) == *picked).unwrap_or(0);
    let figures =
        use_history((player, categories.get(index).copied()), |history, &(player, category)| {
            Some(statistics(history, player, category?))
        });
    let today = use_day().today;
    let streaks = *use_stored((player, today), |profile, _| {
        [DailyGame::Number, DailyGame::Puzzle]
            .map(|game| (game, daily::streak(profile, player, game, today)))
    });
    let options: Vec<_> =
        categories.iter().map(|&category| language.category_in_full(category)).collect();

    html! {
        <div class="statistics">
            if let Some(figures) = &*figures {
                <Picker label={language.which_game()} {options} picked={index} onpick={move |index: usize| picked.set(categories.get(index).copied())} />
                { totals(language, figures) }
                { tries(language, &figures.histogram) }
            } else {
                <p>{ language.no_statistics() }</p>
            }
            for (game, streak) in streaks {
                if game == DailyGame::Number || streak.best > 0 {
                    { days_in_a_row(language, game, streak) }
                }
            }
        </div>
    }
}

fn days_in_a_row(language: Language, game: DailyGame, won: Streak) -> Html {
    let (route, name, test_id) = match game {
        DailyGame::Number => (Route::Today, language.daily(), Some("streak")),
        DailyGame::Puzzle => (Route::TodaysPuzzle, language.todays_puzzle(), None),
    };
    html! {
        <p class="day-streaks">
            <a href={route}>{ name }</a>{ " " }
            <b data-testid={test_id} data-value={won.current.to_string()}>{ language.wins_in_a_row(won.current) }</b>
            if won.best > won.current {
                { " " }<small>{ language.longest_streak(won.best) }</small>
            }
        </p>
    }
}

fn totals(language: Language, statistics: &Statistics) -> Html {
    let count = |count: usize| language.count(count as u64);
    let mut figures = vec![(language.played(), count(statistics.played))];
    if statistics.won_with_help == 0 {
        figures.push((language.won(), count(statistics.won)));
    } else {
        figures.push((language.won_without_help(), count(statistics.won)));
        figures.push((language.won_with_help(), count(statistics.won_with_help)));
    }
    figures.push((language.record(), language.best(statistics)));
    // The number of the day has one streak, of days won, which is shown apart.
    if !matches!(statistics.category, Category::Daily(_)) {
        figures.push((language.streak(), count(statistics.streak.current)));
        figures.push((language.best_streak(), count(statistics.streak.best)));
    }
    html! {
        <div class="figures">
            for (label, value) in figures {
                <div><small>{ label }</small>{ " " }<b>{ value }</b></div>
            }
        </div>
    }
}

fn tries(language: Language, counts: &[usize]) -> Html {
    let label = |tries| format!("{tries}{}", if tries == Statistics::MAX_BARS { "+" } else { "" });
    let bars = Vec::from_iter((1..).map(label).zip(counts.iter().copied()));
    let heading = html! { <small>{ language.histogram() }</small> };
    histogram(heading, &bars, |tries, count| language.histogram_bar(tries, count))
}
