//! The calendar of daily numbers, with the player's streak and the time to the next one.

use yew::prelude::*;

use crate::{
    rules::{Date, Status, phone::playable_daily},
    ui::{parts::*, route::Route, session::Session},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) session: Session,
    /// The day whose game is on the page.
    pub(super) date: Date,
}

pub(super) struct Calendar {
    /// The month that the player turned to.
    month: Option<Date>,
}

impl Component for Calendar {
    type Message = Date;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { month: None }
    }

    fn update(&mut self, _: &Context<Self>, month: Date) -> bool {
        self.month = Some(month);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { session, date: shown } = context.props();
        let (language, today) = (session.language, session.day.today);
        let (history, player) = session.with(|profile| (profile.history(), profile.player()));
        let dailies = history.dailies(&player);
        let month = self.month.unwrap_or(*shown).first_of_month();

        let day = |date: Date| {
            let played = dailies.iter().find(|record| record.date() == Some(date));
            let status = played.and_then(|record| Some(record.phone()?.game.status()));
            let is_open = playable_daily(date, today).is_ok();
            html! {
                <a
                    href={is_open.then(|| Route::Daily(date).to_string())}
                    aria-label={is_open.then(|| language.archive_day(date, status))}
                    aria-current={(date == *shown).then_some("date")}
                    data-won={status.map(|status| (status == Status::Won).to_string())}
                    style={format!("grid-column:{}", date.weekday() + 1)}
                >
                    { date.day() }
                </a>
            }
        };
        // At either end the button stays, doing nothing, so that it keeps the focus.
        let turn = |to: Option<Date>, label, icon| {
            let to = to.filter(|&to| playable_daily(to, today).is_ok());
            let on_press = context.link().callback(move |()| to.unwrap_or(month));
            Button::new(label, on_press).only(icon).idle(to.is_none()).view()
        };
        let calendar = [
            block(
                "month",
                [
                    turn(month.previous_month(), language.previous_month(), Icon::Left),
                    announcement(Some(language.month(month))),
                    turn(month.next_month(), language.next_month(), Icon::Right),
                ],
            ),
            picture(
                None,
                block(
                    "days",
                    [0, 1, 2, 3, 4, 5, 6].map(|weekday| remark(language.weekday(weekday))),
                ),
            ),
            block("days", month.days_of_month().map(day)),
        ];
        let to_today = (*shown != today)
            .then(|| link(Route::Daily(today), language.todays_number(), Look::Main));
        let content = [
            paragraph(language.day_streak(history.day_streak(&player, today).current)),
            paragraph(language.countdown(session.day.minutes_left)),
            to_today.unwrap_or_default(),
            block("", calendar),
            remark(language.archive_help()),
        ];
        panel(language.archive(), content)
    }
}
