//! The page on which the player guesses the mystery number.

use gloo_events::EventListener;
use yew::prelude::*;

use super::{board, halving, keypad, news, options::Options, revealed, tries};
use crate::{
    profile::Profile,
    rules::{
        entry,
        mystery::{Game, Settings},
    },
    text::Refusal,
    ui::{parts::*, session::SessionProps},
};

pub(crate) struct MysteryPage {
    game: Game,
    entry: Field,
    refusal: Option<Refusal>,
    options: Options,
    dialog: Option<Dialog<Settings>>,
    focus: Focus,
    _keyboard: EventListener,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Key(Key),
    Show(Option<Dialog<Settings>>),
    Apply,
    /// Asks first, if a game would be lost.
    NewGame(Settings),
    Restart(Settings),
}

impl Component for MysteryPage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            game: context.props().session.with(Profile::mystery).game,
            entry: Field::default(),
            refusal: None,
            options: Options::default(),
            dialog: None,
            focus: Focus::default(),
            _keyboard: listen(context.link().callback(Action::Key)),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &SessionProps) -> bool {
        let game = context.props().session.with(Profile::mystery).game;
        if game != self.game {
            (self.game, self.refusal) = (game, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Key(key) if key != Key::Enter => self.entry.press(key),
            Action::Apply => {
                if let Some(settings) = self.options.read() {
                    context.link().send_message(Action::NewGame(settings));
                }
            }
            _ => {
                self.refusal =
                    context.props().session.with(|profile| self.apply(profile, action)).err()
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (language, link, game) = (context.props().session.language, context.link(), &self.game);
        let settings = game.settings();
        let on_new_game = act(link, Action::NewGame(settings));
        let (controls, aside) = if game.status().is_over() {
            let new_game = Layout::new_game(language, Look::Main, on_new_game.clone());
            let result = outcome(vec![revealed(game.secret()), row_of([new_game])]);
            (result, halving::comparison(language, game))
        } else {
            let on_key = link.callback(Action::Key);
            let keypad = keypad(language, game, &self.entry, self.refusal.is_some(), on_key);
            (keypad, panel(language.how_to_play(), [paragraph(language.mystery_goal())]))
        };
        let close = act(link, Action::Show(None));
        let dialog = self.dialog.map(|dialog| match dialog {
            Dialog::Confirm(next) => give_up(
                language,
                language.counts_as_lost(),
                act(link, Action::Restart(next)),
                close,
            ),
            Dialog::Options(initial) => {
                let limit = initial.limit().map(|limit| limit.to_string()).unwrap_or_default();
                let fields = self.options.fields(language, initial.range(), Some(limit));
                options(language, fields, act(link, Action::Apply), close)
            }
        });
        Layout {
            language,
            state: game.status().into(),
            title: language.mystery(),
            subtitle: language.mystery_settings(settings),
            on_options: Some(act(link, Action::Show(Some(Dialog::Options(settings))))),
            on_new_game: Some(on_new_game),
            status: tries(language, game),
            board: board(language, settings.range(), game.rows()),
            message: Message::new(self.refusal, news(language, game)),
            controls,
            aside: vec![aside],
            dialog,
        }
        .view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.settle(Some(self.game.status().into()));
    }
}

impl MysteryPage {
    fn apply(&mut self, profile: &mut Profile, action: Action) -> Result<(), Refusal> {
        let game = profile.mystery().game;
        self.focus.reset();
        self.options.forget_refusal();
        self.dialog = None;
        match action {
            Action::Key(_) if !game.status().is_over() => {
                let allowed = game.settings().range().numbers();
                profile.guess_mystery(entry::whole_number(&self.entry.text(), allowed)?)?;
                self.entry.set("");
            }
            Action::Key(_) | Action::Apply => {}
            Action::Show(dialog) => self.dialog = dialog,
            Action::NewGame(settings) if game.is_under_way() => {
                self.dialog = Some(Dialog::Confirm(settings));
            }
            Action::NewGame(settings) | Action::Restart(settings) => {
                profile.restart_mystery(settings);
                self.entry.set("");
            }
        }
        Ok(())
    }
}
