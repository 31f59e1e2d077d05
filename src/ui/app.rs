//! The root: follows the address, the clock and other tabs, and draws the page that is due.

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use yew::prelude::*;

use super::{
    campaign::CampaignPage,
    header,
    home::home,
    mystery::{MysteryComputerPage, MysteryPage},
    parts::*,
    phone::{ChallengePage, PhoneComputerPage, PhonePage},
    route::Route,
    scores::ScoresPage,
    session::Session,
};
use crate::{
    browser::{clock, location, page, storage},
    profile::{Profile, Table, Theme},
    rules::{Date, phone::playable_daily},
    text::{Language, LinkError, Notice},
};

const TICK_MS: u32 = 1000;
/// An import in another tab is thousands of writes: draw once they have stopped.
const QUIET_MS: u32 = 30;

pub(super) struct App {
    session: Session,
    route: Route,
    notice: Option<Notice>,
    focus: Focus,
    catching_up: Option<Timeout>,
    _watchers: (EventListener, [EventListener; 2], Interval),
}

#[derive(Clone)]
pub(super) enum Action {
    Redraw(Option<Notice>),
    Navigated,
    Tick,
    ChangedElsewhere(Option<String>),
    SwitchLanguage,
    SetTheme(Theme),
    Export,
    Dismiss,
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let (navigated, tick) = (act(link, Action::Navigated), act(link, Action::Tick));
        let changed = link.callback(Action::ChangedElsewhere);
        let session = Session::open(link.callback(Action::Redraw));
        let (route, notice) = destination(session.day.today);
        let _watchers = (
            location::watch(move || navigated.emit(())),
            storage::watch(move |key| changed.emit(key)),
            Interval::new(TICK_MS, move || tick.emit(())),
        );
        Self { session, route, notice, focus: Focus::default(), catching_up: None, _watchers }
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let session = &self.session;
        match action {
            Action::Redraw(notice) => self.notice = notice.or(self.notice),
            Action::Navigated => {
                (self.route, self.notice) = destination(clock::today());
                page::scroll_to_top();
                self.focus.reset();
            }
            Action::Tick if clock::day() == session.day => return false,
            Action::Tick => {}
            Action::ChangedElsewhere(key) => {
                session.with(|profile| profile.changed_elsewhere(key.as_deref()));
                let redraw = act(context.link(), Action::Redraw(None));
                self.catching_up = Some(Timeout::new(QUIET_MS, move || redraw.emit(())));
                return false;
            }
            Action::SwitchLanguage => {
                session.with(|profile| profile.set_language(session.language.next().tag()));
            }
            Action::SetTheme(theme) => session.with(|profile| profile.set_theme(theme)),
            Action::Export => session.export(),
            Action::Dismiss => {
                self.notice = None;
                self.focus.reset();
                session.with(Profile::dismiss_faults);
            }
        }
        self.session.revise();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let session = self.session.clone();
        let page = match self.route {
            Route::Home => home(&session),
            Route::NewChallenge => html! { <ChallengePage {session} /> },
            Route::PhoneComputer => html! { <PhoneComputerPage {session} /> },
            Route::Mystery => html! { <MysteryPage {session} /> },
            Route::MysteryComputer => html! { <MysteryComputerPage {session} /> },
            Route::Campaign => html! { <CampaignPage {session} /> },
            Route::Scores => html! { <ScoresPage {session} /> },
            Route::Phone => phone(session, Some(Table::Free)),
            Route::Today => phone(session, None),
            Route::Daily(date) => phone(session, Some(Table::Daily(date))),
            Route::Challenge(challenge) => phone(session, Some(Table::Challenge(challenge))),
        };
        group([
            header::bar(&self.session, self.route, context.link()),
            header::notices(&self.session, self.notice, context.link()),
            html! { <main key={self.route.to_string()}>{ page }</main> },
        ])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let language = self.session.language;
        let title = language.page_title(&title(self.route, language));
        page::describe(&title, language, self.session.with(Profile::theme));
        self.focus.settle(None);
    }
}

fn phone(session: Session, table: Option<Table>) -> Html {
    html! { <PhonePage {session} {table} /> }
}

/// The page that the address asks for; the home page and the reason, if it cannot be had.
fn destination(today: Date) -> (Route, Option<Notice>) {
    let route = location::fragment().parse().and_then(|route| match route {
        Route::Daily(date) => {
            playable_daily(date, today).map(Route::Daily).map_err(LinkError::Daily)
        }
        _ => Ok(route),
    });
    (route.unwrap_or(Route::Home), route.err().map(Notice::Link))
}

fn title(route: Route, language: Language) -> String {
    match route {
        Route::Home => language.home(),
        Route::Phone => language.phone(),
        Route::Today => language.daily(),
        Route::Daily(date) => language.daily_of(date),
        Route::Challenge(_) => language.challenge(),
        Route::NewChallenge => language.challenge_someone(),
        Route::PhoneComputer => language.phone_computer_title(),
        Route::Mystery => language.mystery(),
        Route::MysteryComputer => language.mystery_computer_title(),
        Route::Campaign => language.campaign(),
        Route::Scores => language.scores(),
    }
}
