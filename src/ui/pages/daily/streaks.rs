//! The streak of days played, with that of days won beside it.

use yew::prelude::*;

use crate::{
    profile::{PlayerId, saves::days, scores::statistics::Streak},
    ui::hooks::{use_day, use_language, use_stored},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) player: PlayerId,
    /// With a heading, and the longest of each.
    #[prop_or_default]
    pub(crate) in_full: bool,
}

#[component]
pub(crate) fn Streaks(&Props { player, in_full }: &Props) -> Html {
    let (language, today) = (use_language(), use_day().today);
    let days::DayStreaks { played, won } =
        *use_stored((player, today), |profile, _| days::streaks(profile, player, today));
    let longest = |streak: Streak| {
        html! {
            if in_full && streak.best > streak.current {
                <small>{ language.longest_streak(streak.best) }</small>
            }
        }
    };
    html! {
        <div class="streaks">
            if in_full {
                <h3>{ language.daily() }</h3>
            }
            <p><b>{ language.days_played(played.current) }</b>{ longest(played) }</p>
            <p data-testid="streak" data-value={won.current.to_string()}>
                { language.days_won(won.current) }{ longest(won) }
            </p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct TomorrowProps {
    pub(super) player: PlayerId,
    /// Whether the game just ended is today's. After any other, today's comes first.
    pub(super) is_today: bool,
}

/// The reason to come back, under a finished game: the streak, and the time to the next number.
#[component]
pub(super) fn Tomorrow(&TomorrowProps { player, is_today }: &TomorrowProps) -> Html {
    let (language, day) = (use_language(), use_day());
    let days::DayStreaks { won, .. } =
        *use_stored((player, day.today), |profile, _| days::streaks(profile, player, day.today));
    html! {
        <p class="tomorrow">
            <b data-testid="streak" data-value={won.current.to_string()}>{ language.day_streak(won.current) }</b>
            if is_today {
                { " " }<span>{ language.countdown(day.minutes_left) }</span>
            }
        </p>
    }
}
