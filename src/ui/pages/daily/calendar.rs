//! The calendar of daily numbers, with how the player did at each.

use yew::prelude::*;

use crate::{
    profile::saves::days,
    rules::{Date, Status, phone::playable_daily},
    ui::{
        components::{Button, Icon},
        hooks::{use_day, use_language, use_stored},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The day whose game is on the page.
    pub(super) date: Date,
}

#[component]
pub(crate) fn Calendar(&Props { date: shown }: &Props) -> Html {
    let language = use_language();
    let today = use_day().today;
    let turned_to = use_state(|| None);
    let month = turned_to.unwrap_or(shown).first_of_month();
    let statuses = use_stored(month, |profile, month| {
        month.days_of_month().map(|date| (date, days::status(profile, date))).collect::<Vec<_>>()
    });

    let cell = |&(date, status): &(Date, Option<Status>)| {
        let is_open = status.is_some() || playable_daily(date, today).is_ok();
        let mark = status.map(|status| match status {
            Status::Playing => "begun",
            Status::Won => "won",
            Status::Lost => "lost",
        });
        html! {
            <a
                href={is_open.then(|| Route::Daily(date).to_string())}
                aria-label={is_open.then(|| language.archive_day(date, status))}
                aria-current={(date == shown).then_some("date")}
                data-day={mark}
                style={format!("grid-column:{}", date.weekday() + 1)}
            >
                { date.day() }
            </a>
        }
    };
    // At either end the button stays, doing nothing, so that it keeps the focus.
    let turn = |to: Option<Date>, label: String, icon: Icon| {
        let to = to.filter(|&to| playable_daily(to, today).is_ok());
        let turned_to = turned_to.setter();
        let onpress = move |()| turned_to.set(to.or(Some(month)));
        html! { <Button {label} icon_only={icon} disabled={to.is_none()} repeats=true {onpress} /> }
    };

    html! {
        <>
            <div>
                <div class="month">
                    { turn(month.previous_month(), language.previous_month(), Icon::Left) }
                    <p class="announcement" role="status">{ language.month(month) }</p>
                    { turn(month.next_month(), language.next_month(), Icon::Right) }
                </div>
                <div class="days" aria-hidden="true">
                    for weekday in 0..7 {
                        <small>{ language.weekday(weekday) }</small>
                    }
                </div>
                <div class="days">{ for statuses.iter().map(cell) }</div>
            </div>
            <small aria-hidden="true">{ language.archive_legend() }</small>
        </>
    }
}
