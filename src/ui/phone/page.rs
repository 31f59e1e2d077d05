//! The page on which the player guesses a phone number: a free game, a day's, or a challenge.

use gloo_events::EventListener;
use yew::{html::Scope, prelude::*};

use super::{
    calendar::Calendar, help::help, options::Options, position::Position, review::Review,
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
    entry: Field,
    refusal: Option<Refusal>,
    dialog: Option<Dialog<Settings>>,
    focus: Focus,
    _keyboard: EventListener,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Key(Key),
    Edited,
    Hint,
    Pencil,
    Show(Option<Dialog<Settings>>),
    /// Asks first, if a game would be lost.
    NewGame(Settings),
    Restart(Settings),
}

impl Component for PhonePage {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { session, table } = context.props();
        session.with(|profile| {
            let table =
                table.unwrap_or_else(|| Table::Daily(profile.current_daily(clock::today())));
            Self {
                table,
                position: Position::read(profile, table),
                entry: Field::default(),
                refusal: None,
                dialog: None,
                focus: Focus::default(),
                _keyboard: listen(context.link().callback(Action::Key)),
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
                self.refusal = None;
            }
            self.position = position;
        });
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        self.refusal = match action {
            Action::Edited => self.refusal,
            Action::Key(key) if key != Key::Enter => {
                self.entry.press(key);
                self.refusal
            }
            _ => context.props().session.with(|profile| self.apply(profile, action)).err(),
        };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let (language, game) = (session.language, self.game());
        let settings = game.settings();
        let has_options = match self.table {
            Table::Free => true,
            Table::Daily(_) => !game.is_begun(),
            Table::Challenge(_) => false,
        };
        let is_over = game.status().is_over();
        Layout {
            language,
            state: game.status().into(),
            title: language.phone_play(&self.position.play),
            subtitle: language.phone_settings(settings),
            on_options: has_options
                .then(|| act(link, Action::Show(Some(Dialog::Options(settings))))),
            on_new_game: (self.table == Table::Free).then(|| act(link, Action::NewGame(settings))),
            status: self.position.status(language),
            board: self.position.board(language, &entry::digits_so_far(&self.entry.text())),
            message: Message {
                refusal: self.refusal,
                news: self.position.news(language),
                offer: self.position.suggestion(language, act(link, Action::Hint)),
            },
            controls: if is_over {
                self.result(session, link)
            } else {
                self.keypad(language, link)
            },
            aside: self.aside(session),
            dialog: self.dialog.map(|dialog| self.dialog(language, dialog, link)),
        }
        .view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.settle(Some(self.game().status().into()));
    }
}

impl PhonePage {
    fn game(&self) -> &Game {
        &self.position.play.game
    }

    fn apply(&mut self, profile: &mut Profile, action: Action) -> Result<(), Refusal> {
        let (table, today) = (self.table, clock::today());
        let game = profile.phone(table).game.game;
        let is_over = game.status().is_over();
        self.focus.reset();
        self.dialog = None;
        match action {
            Action::Key(Key::Enter) if !is_over => {
                let guess = entry::phone_number(&self.entry.text(), game.settings().length())?;
                profile.play_phone(table, Move::Guess(guess), today)?;
                self.entry.set("");
            }
            Action::Key(_) | Action::Edited => {}
            Action::Hint if !game.shows_fact() => profile.play_phone(table, Move::Fact, today)?,
            Action::Hint => {
                if let Some(guess) = game.suggestion() {
                    self.entry.set(&guess.to_string());
                } else if let Some(guess) = solver::suggest(game.settings(), &game.rows()) {
                    profile.play_phone(table, Move::Suggestion(guess), today)?;
                }
            }
            Action::Pencil => profile.toggle_pencil(table, today)?,
            Action::Show(dialog) => self.dialog = dialog,
            Action::NewGame(settings) | Action::Restart(settings) => match table {
                Table::Free if game.is_under_way() && matches!(action, Action::NewGame(_)) => {
                    self.dialog = Some(Dialog::Confirm(settings));
                }
                Table::Free => {
                    profile.restart_phone(settings);
                    self.entry.set("");
                }
                Table::Daily(date) if !is_over => profile.set_daily_rule(date, settings.rule())?,
                _ => {
                    profile.clear_phone_result();
                    location::go_to(&Route::Phone.to_string());
                }
            },
        }
        Ok(())
    }

    fn keypad(&self, language: Language, link: &Scope<Self>) -> Html {
        let mut tools = Vec::new();
        if self.game().settings().allows_hints() {
            let hint = Button::new(language.hint(), act(link, Action::Hint));
            let pencil = Button::new(language.pencil(), act(link, Action::Pencil));
            tools.push(hint.icon(Icon::Bulb).hook("hint").view());
            tools.push(pencil.icon(Icon::Pencil).pressed(self.position.pencil.is_some()).view());
        }
        Keypad {
            is_refused: self.refusal.is_some(),
            mark_of: &|digit| self.game().best_mark(digit),
            tools,
            on_edit: act(link, Action::Edited),
            ..Keypad::new(language, &self.entry, link.callback(Action::Key))
        }
        .view()
    }

    fn result(&self, session: &Session, link: &Scope<Self>) -> Html {
        let (language, game) = (session.language, self.game());
        let new_game = act(link, Action::NewGame(game.settings()));
        let play = self.position.play.clone();
        outcome(vec![
            secret(&game.secret(), spaced_phone(game.secret())),
            row_of([Layout::new_game(language, Look::Main, new_game)]),
            html! { <Sharing {language} challenge={Challenge::of(game)} {play} /> },
        ])
    }

    fn aside(&self, session: &Session) -> Vec<Html> {
        let (language, game) = (session.language, self.game());
        let settings = game.settings();
        let player =
            || panel(language.who_plays(), [html! { <PlayerField session={session.clone()} /> }]);
        let review =
            game.status().is_over().then(|| html! { <Review {language} game={game.clone()} /> });
        let calendar = self
            .position
            .play
            .date()
            .map(|date| html! { <Calendar session={session.clone()} {date} /> });
        let goal = language.phone_goal(settings.length().get(), settings.tries());
        let hints = settings.allows_hints().then(|| language.hints_help());
        let help = Some(help(language, settings.rule(), goal, hints));
        // Once the game is over, the streak and the next number matter more than the help.
        let (early_help, late_help) = if review.is_some() { (None, help) } else { (help, None) };
        let panels =
            [review, (self.table != Table::Free).then(player), early_help, calendar, late_help];
        panels.map(Option::unwrap_or_default).into()
    }

    fn dialog(&self, language: Language, dialog: Dialog<Settings>, link: &Scope<Self>) -> Html {
        let close = act(link, Action::Show(None));
        match dialog {
            Dialog::Confirm(settings) => give_up(
                language,
                language.counts_as_lost(),
                act(link, Action::Restart(settings)),
                close,
            ),
            Dialog::Options(settings) => {
                let on_change = link.callback(|next| Action::Show(Some(Dialog::Options(next))));
                let fields = Options { language, settings, on_change };
                let fields =
                    if self.table == Table::Free { fields.all() } else { vec![fields.rule()] };
                options(language, fields, act(link, Action::NewGame(settings)), close)
            }
        }
    }
}
