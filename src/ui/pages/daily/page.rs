//! The page of a day's number.

use std::cell::Cell;

use yew::prelude::*;

use super::{calendar::Calendar, streaks::Tomorrow};
use crate::{
    profile::saves::{Slot, days},
    rules::{Date, Status},
    ui::{
        components::{Look, fold},
        hooks::{use_day, use_language, use_player, use_profile, use_stored},
        pages::{
            game::Host,
            phone::{PhonePage, on_to_a_drawn_number},
        },
        route::Route,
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
    let today = use_day().today;
    // Looked for once, and not at each move: it goes through every key in storage.
    let (is_playable, unfinished) = *use_memo((date, today, player), |_| {
        (days::playable(&profile, date).is_ok(), days::unfinished(&profile, today))
    });
    let (progress, counts) = *use_stored((date, today), |profile, _| {
        (days::status(profile, date), days::counts(profile, date, today))
    });
    // A day still to come opens only for a player who began it in another time zone.
    if !is_playable {
        return html! { <Today /> };
    }
    let other_day = if date == today {
        let offered = unfinished.filter(|_| progress != Some(Status::Playing));
        offered.map(|day| (day, language.finish_day(day)))
    } else {
        Some((today, language.todays_number()))
    };
    let status = html! {
        if other_day.is_some() || !counts {
            <p class="other-day" data-varies="">
                if !counts {
                    <b>{ language.outside_the_streak() }</b>{ " " }
                }
                if let Some((day, label)) = other_day {
                    <a href={Route::Daily(day)}>{ label }</a>
                }
            </p>
        }
    };
    let result = html! { <Tomorrow {player} is_today={date == today} /> };
    let aside = fold(language.archive(), html! { <Calendar {date} /> });
    let next = Some(on_to_a_drawn_number(language, profile, Look::Plain));
    html! { <PhonePage host={Host { status, next, result, aside, ..Slot::Daily(date).into() }} /> }
}
