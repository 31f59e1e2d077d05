//! The page of a day's number.

use std::cell::Cell;

use yew::prelude::*;

use super::calendar::Calendar;
use crate::{
    profile::saves::{Slot, days},
    rules::{Date, Status},
    ui::{
        components::{Later, Look, fold},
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
    let profile = use_profile();
    let day = use_day();
    let player = use_player();
    // Each player starts on today, whichever day the previous player was on.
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
    let language = use_language();
    let profile = use_profile();
    let player = use_player().id;
    let today = use_day().today;
    let is_playable =
        *use_memo((date, today, player), |_| days::check_playable(&profile, date).is_ok());
    // This goes through every key in storage, so it is looked for once and not at each move.
    let unfinished = *use_memo((date, today, player), |_| days::unfinished(&profile, today));
    let (progress, counts) = *use_stored((date, today), |profile, _| {
        (days::status(profile, date), days::counts_for_streak(profile, date, today))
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
    // After a win it explains why the streak has not grown. After a loss there is nothing to explain.
    let warns = !counts && progress != Some(Status::Lost);
    let status = html! {
        if other_day.is_some() || warns {
            <p class="other-day" data-varies="">
                if warns {
                    <b>{ language.outside_the_streak() }</b>{ " " }
                }
                if let Some((day, label)) = other_day {
                    <a href={Route::Daily(day)}>{ label }</a>
                }
            </p>
        }
    };
    let aside = fold(language.archive(), html! { <Later><Calendar {date} /></Later> });
    let next = Some(on_to_a_drawn_number(language, profile, Look::Plain));
    html! { <PhonePage host={Host { status, next, aside, ..Slot::Daily(date).into() }} /> }
}
