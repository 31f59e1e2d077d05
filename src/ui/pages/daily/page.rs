//! The page of a day's number.

use yew::prelude::*;

use super::calendar::Calendar;
use crate::{
    games::Slot,
    profile::days,
    rules::Date,
    ui::{
        components::{Extras, PlayerField},
        hooks::{use_day, use_language, use_player, use_profile},
        pages::phone::{PhoneGameView, on_to_a_drawn_number, use_phone},
    },
};

/// The number of the day, whichever day it is.
#[component]
pub(crate) fn Today() -> Html {
    let (profile, day, player) = (use_profile(), use_day(), use_player());
    let shown = use_mut_ref(|| None);
    let date =
        *use_memo((day, player), |_| days::day_to_show(&profile, *shown.borrow(), day.today));
    use_effect_with(date, move |&date| _ = shown.replace(Some(date)));
    html! { <DailyPage {date} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) date: Date,
}

#[component]
pub(crate) fn DailyPage(&Props { date }: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let state = use_phone(Slot::Daily(date), |profile| Some(days::new_daily(profile, date)));
    let aside = html! {
        <>
            <section class="panel"><h2>{ language.who_plays() }</h2><PlayerField /></section>
            <Calendar {date} />
        </>
    };
    let way_on = Some(on_to_a_drawn_number(language, profile));
    html! { <PhoneGameView {state} extras={Extras { aside, way_on, ..Extras::default() }} /> }
}
