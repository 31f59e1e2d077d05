//! What the card of a game of the day adds: the streak, the histogram and the day's other game.

use yew::prelude::*;

use super::{card_figure, card_figures};
use crate::{
    profile::scores::daily::{self, DailyGame},
    rules::Date,
    ui::{
        components::{Icon, histogram_with_current},
        hooks::{use_day, use_language, use_player, use_stored},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct DayResultsProps {
    pub(crate) game: DailyGame,
    /// The day of the game that has just ended.
    pub(crate) date: Date,
    /// The game's own figures, which the streak follows.
    pub(crate) figures: Html,
    /// A line about the game, beside the histogram.
    #[prop_or_default]
    pub(crate) remark: Html,
}

#[component]
pub(crate) fn DayResults(
    &DayResultsProps { game, date, ref figures, ref remark }: &DayResultsProps,
) -> Html {
    let language = use_language();
    let day = use_day();
    let player = use_player().id;
    let streak = *use_stored((player, game, day.today), |profile, _| {
        daily::streak(profile, player, game, day.today)
    });
    let histogram = use_stored((player, game, date), |profile, _| {
        daily::histogram(profile, player, game, date)
    });

    // Without a streak the flame stands unlit and alone: "0 wins in a row" would rub a loss in.
    let wins = Some(streak.current).filter(|&wins| wins > 0);
    let streak_value = html! { <>{ Icon::Flame.view() }{ wins }</> };
    let streak_label = match wins {
        Some(wins) => language.streak_label(wins),
        None => language.no_streak_label(),
    };
    let figures = html! {
        <>
            { figures.clone() }
            <p class="card-streak" data-testid="streak" data-value={streak.current.to_string()}>
                { card_figure(streak_value, None, streak_label) }
            </p>
        </>
    };
    let bars = Vec::from_iter(
        language.daily_bar_labels(game).into_iter().zip(histogram.counts.iter().copied()),
    );
    let heading = html! { <small>{ language.daily_histogram(game) }</small> };

    html! {
        <>
            { card_figures(figures) }
            <div class="card-history">
                <div>
                    { histogram_with_current(heading, &bars, histogram.bar_of_day, |label, count| language.daily_bar(game, label, count)) }
                </div>
                <div class="card-remarks">
                    { remark.clone() }
                    if date == day.today {
                        <p>{ language.countdown(game, day.minutes_left) }</p>
                    }
                </div>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct LinkProps {
    pub(crate) game: DailyGame,
    /// Whether it is the main button of its card, and so stays there once the game is finished.
    #[prop_or_default]
    pub(crate) is_main: bool,
}

/// A link to one of today's games, while that game is still to do.
#[component]
pub(crate) fn LinkToTodays(&LinkProps { game, is_main }: &LinkProps) -> Html {
    let language = use_language();
    let today = use_day().today;
    let player = use_player().id;
    let is_finished = *use_stored((player, game, today), |profile, _| {
        daily::outcome(profile, player, game, today).is_some()
    });
    let (route, label, test_id) = match game {
        DailyGame::Number => (Route::Today, language.daily(), "today"),
        DailyGame::Puzzle => (Route::TodaysPuzzle, language.todays_puzzle(), "today-puzzle"),
    };
    html! {
        if is_main || !is_finished {
            <a class="button" href={route} data-look={is_main.then_some("main")} data-testid={test_id} data-next-game="">
                { label }{ Icon::Right.view() }
            </a>
        }
    }
}
