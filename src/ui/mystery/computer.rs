//! The page on which the computer guesses the player's number.

use yew::prelude::*;

use super::{board, options::Options, revealed};
use crate::{
    profile::Profile,
    rules::mystery::{Answer, ComputerGame, ComputerStatus, Settings},
    text::{Language, spaced},
    ui::{parts::*, session::SessionProps},
};

/// Each answer with its key and its hook.
const ANSWERS: [(Answer, u8, &str); 3] = [
    (Answer::Found, 1, "answer-found"),
    (Answer::Lower, 2, "answer-lower"),
    (Answer::Higher, 3, "answer-higher"),
];

pub(crate) struct MysteryComputerPage {
    game: ComputerGame,
    desk: Desk,
    restart: Restart<Settings>,
    options: Options,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Key(Key),
    TakeBack,
    Apply,
    Restart(Step<Settings>),
}

impl Component for MysteryComputerPage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            game: context.props().session.with(Profile::mystery_computer),
            desk: Desk::new(context.link().callback(Action::Key)),
            restart: Restart::new(context.link().callback(Action::Restart)),
            options: Options::default(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &SessionProps) -> bool {
        let game = context.props().session.with(Profile::mystery_computer);
        if game != self.game {
            self.game = game;
            self.restart.game_changed(&mut self.desk);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let session = &context.props().session;
        let mut game = session.with(Profile::mystery_computer);
        // Only a key pressed out of turn is ever refused, and it needs no answer.
        let played = match action {
            Action::Key(Key::Enter) => game.start().is_ok(),
            Action::Key(key) => (ANSWERS.iter().find(|answer| key == Key::Digit(answer.1)))
                .is_some_and(|answer| game.answer(answer.0).is_ok()),
            Action::TakeBack => game.take_back().is_ok(),
            Action::Apply => {
                self.options.apply(&self.restart);
                false
            }
            Action::Restart(step) => {
                self.options.forget_refusal();
                let next = self.restart.take(step, game.is_under_way(), &mut self.desk);
                next.map(|next| game = ComputerGame::new(next.range())).is_some()
            }
        };
        if played {
            session.with(|profile| profile.keep_mystery_computer(game));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (language, link, game) = (context.props().session.language, context.link(), &self.game);
        let range = game.range();
        let settings = Settings::new(range, None).unwrap_or_default();
        let on_new_game = self.restart.on(Step::Request(settings));
        let news = match game.status() {
            ComputerStatus::Setup => language.press_enter(),
            ComputerStatus::Asking(guess) => language.my_try(guess),
            ComputerStatus::Contradiction(contradiction) => language.contradiction(contradiction),
            ComputerStatus::Found(_) => language.computer_found(game.rows().len()),
        };
        let options = self.restart.editing().map(|initial| {
            let fields = self.options.fields(language, initial.range(), None);
            self.restart.options(language, fields, act(link, Action::Apply))
        });
        Layout {
            language,
            desk: &self.desk,
            state: self.state(),
            title: language.computer_guesses(),
            subtitle: language.range(range).into(),
            on_options: Some(self.restart.on(Step::Edit(settings))),
            on_new_game: Some(on_new_game.clone()),
            status: Html::default(),
            board: board(language, range, game.rows()),
            news: news.into(),
            offer: None,
            controls: self.controls(language, act(link, Action::TakeBack), on_new_game),
            aside: panel(language.how_to_play(), [paragraph(language.mystery_computer_goal())]),
            dialog: options
                .or_else(|| self.restart.question(language, language.answers_are_dropped())),
        }
        .view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.desk.focus.settle(Some(self.state()));
    }
}

impl MysteryComputerPage {
    fn state(&self) -> State {
        match self.game.status() {
            ComputerStatus::Setup => State::Setup,
            ComputerStatus::Asking(_) => State::Playing,
            ComputerStatus::Contradiction(_) => State::Contradiction,
            ComputerStatus::Found(_) => State::Won,
        }
    }

    fn controls(
        &self,
        language: Language,
        on_take_back: Callback<()>,
        on_new_game: Callback<()>,
    ) -> Html {
        let take_back = Button::new(language.take_back(), on_take_back).hook("take-back");
        let answer = |(answer, key, hook): (Answer, u8, &'static str)| {
            let on_press = self.desk.press(Key::Digit(key));
            Button::new(language.answer(answer), on_press).hook(hook).shortcut(key).view()
        };
        match self.game.status() {
            ComputerStatus::Setup => start(language.ready(), self.desk.press(Key::Enter)),
            ComputerStatus::Asking(guess) => outcome(vec![
                hooked("proposal", &guess, words("p", "proposal", spaced(guess))),
                block("answers", ANSWERS.map(answer)),
                row_of([take_back.idle(self.game.rows().is_empty()).view()]),
            ]),
            ComputerStatus::Contradiction(_) => {
                computer_ending(language, None, take_back, on_new_game)
            }
            ComputerStatus::Found(number) => {
                computer_ending(language, Some(revealed(number)), take_back, on_new_game)
            }
        }
    }
}
