//! The page of a day's number.

use std::cell::Cell;

use yew::prelude::*;

use super::{Streaks, calendar::Calendar};
use crate::{
    profile::saves::{Slot, days},
    rules::{Date, Status},
    ui::{
        components::Look,
        hooks::{use_day, use_language, use_player, use_profile, use_stored},
        pages::{
            game::Host,
            phone::{PhonePage, on_to_a_drawn_number},
        },
    },
};

/// The number of the day, whichever day it is.
#[component]
pub(crate) fn Today() -> Html {
    let (profile, day, player) = (use_profile(), use_day(), use_player());
    // The day that one player was on is nothing to the next.
    let shown = use_memo(player.id, |_| Cell::new(None));
    let date = *use_memo((day, player.id), |_| days::day_to_show(&profile, shown.get(), day.today));
    use_effect_with((date, player.id), move |_| shown.set(Some(date)));
    html! { <DailyPage {date} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) date: Date,
}

#[component]
pub(crate) fn DailyPage(&Props { date }: &Props) -> Html {
    let (language, profile, player) = (use_language(), use_profile(), use_player().id);
    let is_playable = *use_memo((date, player), |_| days::playable(&profile, date).is_ok());
    let status = *use_stored(date, |profile, &date| days::status(profile, date));
    // A day still to come opens only for a player who began it in another time zone.
    if !is_playable {
        return html! { <Today /> };
    }
    let status = html! {
        if status.is_some_and(Status::is_over) {
            <Streaks {player} />
        }
    };
    let aside = html! { <Calendar {date} /> };
    let next = Some(on_to_a_drawn_number(language, profile, Look::Main));
    html! { <PhonePage host={Host { status, next, aside, ..Slot::Daily(date).into() }} /> }
}
