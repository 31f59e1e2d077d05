//! The page on which the player guesses a phone number: a free game, a day's, or a challenge.

use yew::{html::Scope, prelude::*};

use super::{
    aside,
    options::{self, Options},
    position::Position,
    sharing::Sharing,
};
use crate::{
    browser::{clock, location},
    profile::{Profile, Table},
    rules::{
        entry,
        phone::{Challenge, Game, Move, Settings},
    },
    solver,
    text::{Language, Refusal, spaced_phone},
    ui::{parts::*, route::Route, session::Session},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) session: Session,
    /// With none, the number of the day, whichever day it is.
    pub(crate) table: Option<Table>,
}

pub(crate) struct PhonePage {
    table: Table,
    position: Position,
    desk: Desk,
    restart: Restart<Settings>,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Key(Key),
    Hint,
    Pencil,
    Restart(Step<Settings>),
}

impl Component for PhonePage {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (Props { session, table }, link) = (context.props(), context.link());
        session.with(|profile| {
            let table =
                table.unwrap_or_else(|| Table::Daily(profile.current_daily(clock::today())));
            Self {
                table,
                position: Position::read(profile, table),
                desk: Desk::new(link.callback(Action::Key)),
                restart: Restart::new(link.callback(Action::Restart)),
            }
        })
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let Props { session, table } = context.props();
        session.with(|profile| {
            if let (None, Table::Daily(shown)) = (table, self.table)
                && shown != session.day.today
                && !profile.holds_daily(shown)
            {
                self.table = Table::Daily(session.day.today);
            }
            let position = Position::read(profile, self.table);
            if position.play != self.position.play {
                self.restart.game_changed(&mut self.desk);
            }
            self.position = position;
        });
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        context.props().session.with(|profile| match action {
            Action::Key(Key::Enter) => self.desk.submitted(self.guess(profile)),
            Action::Key(key) => self.desk.entry.press(key),
            Action::Hint => self.hint(profile),
            Action::Pencil => {
                self.desk.pressed(
                    profile.toggle_pencil(self.table, clock::today()).map_err(Refusal::from),
                );
            }
            Action::Restart(step) => self.restart(profile, step),
        });
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let (language, game, position) = (session.language, self.game(), &self.position);
        let settings = game.settings();
        let has_options = match self.table {
            Table::Free => true,
            Table::Daily(_) => !game.is_begun(),
            Table::Challenge(_) => false,
        };
        let on_new_game = self.restart.on(Step::Request(settings));
        Layout {
            language,
            desk: &self.desk,
            state: game.status().into(),
            title: language.phone_play(&position.play),
            subtitle: signed(language.phone_settings(settings), &position.player),
            on_options: has_options.then(|| self.restart.on(Step::Edit(settings))),
            on_new_game: (self.table == Table::Free).then(|| on_new_game.clone()),
            status: group([position.status(language), aside::early_name(session, &position.play)]),
            board: position.board(language, &entry::digits_so_far(&self.desk.entry.text())),
            news: position.news(language),
            offer: position.suggestion(language, act(link, Action::Hint)),
            controls: if game.status().is_over() {
                self.result(language, on_new_game)
            } else {
                self.keypad(language, link)
            },
            aside: aside::panels(session, &position.play),
            dialog: self.dialog(language),
        }
        .view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.desk.focus.settle(Some(self.game().status().into()));
    }
}

impl PhonePage {
    fn game(&self) -> &Game {
        &self.position.play.game
    }

    fn guess(&self, profile: &mut Profile) -> Result<(), Refusal> {
        let game = profile.phone(self.table).game.game;
        if !game.status().is_over() {
            let guess = entry::phone_number(&self.desk.entry.text(), game.settings().length())?;
            profile.play_phone(self.table, Move::Guess(guess), clock::today())?;
        }
        Ok(())
    }

    /// Once a hint has offered its guess, asking again copies that guess into the entry.
    fn hint(&mut self, profile: &mut Profile) {
        let game = profile.phone(self.table).game.game;
        if let Some(guess) = game.suggestion() {
            self.desk.submitted(Ok(()));
            self.desk.entry.set(&guess.to_string());
        } else if let Some(hint) = solver::next_hint(&game) {
            self.desk.pressed(
                profile.play_phone(self.table, hint, clock::today()).map_err(Refusal::from),
            );
        }
    }

    fn restart(&mut self, profile: &mut Profile, step: Step<Settings>) {
        let game = profile.phone(self.table).game.game;
        let would_lose = self.table == Table::Free && game.is_under_way();
        let Some(settings) = self.restart.take(step, would_lose, &mut self.desk) else { return };
        match self.table {
            Table::Free => profile.restart_phone(settings),
            Table::Daily(date) if !game.status().is_over() => {
                self.desk
                    .pressed(profile.set_daily_rule(date, settings.rule()).map_err(Refusal::from));
            }
            _ => {
                profile.clear_phone_result();
                location::go_to(&Route::Phone.to_string());
            }
        }
    }

    fn keypad(&self, language: Language, link: &Scope<Self>) -> Html {
        let mut tools = Vec::new();
        if self.game().settings().allows_hints() {
            let hint = Button::new(language.hint(), act(link, Action::Hint));
            let pencil = Button::new(language.pencil(), act(link, Action::Pencil));
            tools.push(hint.icon(Icon::Bulb).hook("hint").view());
            tools.push(pencil.icon(Icon::Pencil).pressed(self.position.pencil.is_some()).view());
        }
        let mark_of = &|digit| self.game().best_mark(digit);
        Keypad { mark_of, ..Keypad::new(language, &self.desk, tools) }.view()
    }

    fn result(&self, language: Language, on_new_game: Callback<()>) -> Html {
        let (game, play) = (self.game(), self.position.play.clone());
        outcome(vec![
            secret(&game.secret(), spaced_phone(game.secret())),
            row_of([Layout::new_game(language, Look::Main, on_new_game)]),
            html! { <Sharing {language} challenge={Challenge::of(game)} {play} /> },
        ])
    }

    fn dialog(&self, language: Language) -> Option<Html> {
        let fields = |options: &Options| match self.table {
            Table::Free => options.all(),
            _ => vec![options.rule()],
        };
        options::dialog(language, &self.restart, &fields)
            .or_else(|| self.restart.question(language, language.counts_as_lost()))
    }
}
