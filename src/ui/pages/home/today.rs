//! The top of the home page: the day's number and the day's puzzle, with their streaks.

use yew::prelude::*;

use crate::{
    games::Outcome,
    profile::{
        Profile,
        scores::daily::{self, DailyGame},
    },
    rules::{Date, puzzle},
    text::Language,
    ui::{
        components::Icon,
        hooks::{use_day, use_language, use_stored},
        route::Route,
    },
};

/// How far the player is with one of today's games.
#[derive(Clone, Copy)]
struct Progress {
    /// How it ended, if it has.
    outcome: Option<Outcome>,
    streak: usize,
}

impl Progress {
    fn of(profile: &Profile, game: DailyGame, today: Date) -> Self {
        let player = profile.current_id();
        Self {
            outcome: daily::outcome(profile, player, game, today),
            streak: daily::streak(profile, player, game, today).current,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// Whether the first of the two games that is still to do is the page's main button.
    pub(super) has_main_button: bool,
}

#[component]
pub(super) fn TodaysGames(&Props { has_main_button }: &Props) -> Html {
    let language = use_language();
    let day = use_day();
    let number =
        *use_stored(day.today, |profile, &today| Progress::of(profile, DailyGame::Number, today));
    let puzzle =
        *use_stored(day.today, |profile, &today| Progress::of(profile, DailyGame::Puzzle, today));
    let main = match (number.outcome, puzzle.outcome) {
        _ if !has_main_button => None,
        (None, _) => Some(DailyGame::Number),
        (Some(_), None) => Some(DailyGame::Puzzle),
        (Some(_), Some(_)) => None,
    };

    html! {
        <div class="today">
            for (game, progress) in [(DailyGame::Number, number), (DailyGame::Puzzle, puzzle)] {
                { card(language, game, day.today, progress, main == Some(game)) }
            }
            if number.outcome.is_some() && puzzle.outcome.is_some() {
                <small>{ language.next_games_in(day.minutes_left) }</small>
            }
        </div>
    }
}

fn card(
    language: Language,
    game: DailyGame,
    today: Date,
    progress: Progress,
    is_main: bool,
) -> Html {
    let (route, test_id, name, drawing) = match game {
        DailyGame::Number => {
            (Route::Today, "today", language.daily(), calendar_leaf(language, today))
        }
        DailyGame::Puzzle => {
            (Route::TodaysPuzzle, "today-puzzle", language.todays_puzzle(), crossed_out_grid())
        }
    };
    let words = match (progress.outcome, game) {
        (Some(outcome), _) => language.daily_outcome(game, outcome),
        (None, DailyGame::Number) => language.daily_pitch(),
        (None, DailyGame::Puzzle) => language.puzzle_pitch(puzzle::Id::of_day(today).grade().get()),
    };
    let (result, icon) = match progress.outcome {
        None => (None, Icon::Right),
        Some(outcome) if outcome.is_win() => (Some("won"), Icon::Check),
        Some(_) => (Some("lost"), Icon::Close),
    };

    html! {
        <a class="game-card" href={route} data-testid={test_id} data-main={is_main.then_some("")} data-result={result}>
            <span class="drawing" aria-hidden="true">{ drawing }</span>
            <span class="card-words">
                <b>{ name }</b>{ " " }
                <small data-varies={(game == DailyGame::Puzzle).then_some("")}>{ words }</small>
                if progress.streak > 0 {
                    { " " }<strong>{ Icon::Flame.view() }{ language.wins_in_a_row(progress.streak) }</strong>
                }
            </span>
            <span class="card-sign">{ icon.view() }</span>
        </a>
    }
}

fn calendar_leaf(language: Language, today: Date) -> Html {
    html! {
        <span class="leaf">
            <small data-varies="">{ language.month_name(today) }</small>
            <b data-varies="">{ today.day() }</b>
        </span>
    }
}

fn crossed_out_grid() -> Html {
    html! {
        <span class="drawn-grid"><s>{ 1 }</s><s>{ 2 }</s><b>{ 3 }</b><s>{ 4 }</s><i>{ 5 }</i><s>{ 6 }</s></span>
    }
}
