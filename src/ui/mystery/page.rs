//! The page on which the player guesses the mystery number.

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
    desk: Desk,
    restart: Restart<Settings>,
    options: Options,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Key(Key),
    Apply,
    Restart(Step<Settings>),
}

impl Component for MysteryPage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            game: context.props().session.with(Profile::mystery).game,
            desk: Desk::new(context.link().callback(Action::Key)),
            restart: Restart::new(context.link().callback(Action::Restart)),
            options: Options::default(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &SessionProps) -> bool {
        let game = context.props().session.with(Profile::mystery).game;
        if game != self.game {
            self.game = game;
            self.restart.game_changed(&mut self.desk);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        context.props().session.with(|profile| match action {
            Action::Key(Key::Enter) => self.desk.submitted(guess(profile, &self.desk.entry.text())),
            Action::Key(key) => self.desk.entry.press(key),
            Action::Apply => self.options.apply(&self.restart),
            Action::Restart(step) => {
                self.options.forget_refusal();
                let is_under_way = profile.mystery().game.is_under_way();
                if let Some(settings) = self.restart.take(step, is_under_way, &mut self.desk) {
                    profile.restart_mystery(settings);
                }
            }
        });
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, game) = (&context.props().session, &self.game);
        let (language, settings) = (session.language, game.settings());
        let on_new_game = self.restart.on(Step::Request(settings));
        let (controls, aside) = if game.status().is_over() {
            let new_game = Layout::new_game(language, Look::Main, on_new_game.clone());
            let result = outcome(vec![revealed(game.secret()), row_of([new_game])]);
            (result, halving::comparison(language, game))
        } else {
            let help = panel(language.how_to_play(), [paragraph(language.mystery_goal())]);
            (keypad(language, game, &self.desk), help)
        };
        let options = self.restart.editing().map(|initial| {
            let limit = initial.limit().map(|limit| limit.to_string()).unwrap_or_default();
            let fields = self.options.fields(language, initial.range(), Some(limit));
            self.restart.options(language, fields, act(context.link(), Action::Apply))
        });
        Layout {
            language,
            desk: &self.desk,
            state: game.status().into(),
            title: language.mystery(),
            subtitle: signed(language.mystery_settings(settings), &session.with(Profile::player)),
            on_options: Some(self.restart.on(Step::Edit(settings))),
            on_new_game: Some(on_new_game),
            status: tries(language, game),
            board: board(language, settings.range(), game.rows()),
            news: news(language, game),
            offer: None,
            controls,
            aside,
            dialog: options.or_else(|| self.restart.question(language, language.counts_as_lost())),
        }
        .view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.desk.focus.settle(Some(self.game.status().into()));
    }
}

fn guess(profile: &mut Profile, text: &str) -> Result<(), Refusal> {
    let game = profile.mystery().game;
    if !game.status().is_over() {
        profile.guess_mystery(entry::whole_number(text, game.settings().range().numbers())?)?;
    }
    Ok(())
}
