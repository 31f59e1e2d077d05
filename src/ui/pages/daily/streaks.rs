//! The streak, and the time to the next number.

use yew::prelude::*;

use crate::{
    profile::{
        PlayerId,
        scores::daily::{self, DailyGame},
    },
    ui::hooks::{use_day, use_language, use_stored},
};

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
    let streak = *use_stored((player, day.today), |profile, _| {
        daily::streak(profile, player, DailyGame::Number, day.today)
    });
    html! {
        <p class="tomorrow">
            <b data-testid="streak" data-value={streak.current.to_string()}>{ language.wins_in_a_row(streak.current) }</b>
            if is_today {
                { " " }<span>{ language.countdown(day.minutes_left) }</span>
            }
        </p>
    }
}
