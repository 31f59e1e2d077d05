//! The page on which the computer guesses the player's number.

use gloo_events::EventListener;
use yew::{html::Scope, prelude::*};

use super::{board, options::Options, revealed};
use crate::{
    profile::Profile,
    rules::mystery::{Answer, ComputerGame, ComputerStatus, MoveError, Range},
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
    options: Options,
    dialog: Option<Dialog<Range>>,
    focus: Focus,
    _keyboard: EventListener,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Key(Key),
    TakeBack,
    Show(Option<Dialog<Range>>),
    Apply,
    /// Asks first, if answers would be lost.
    NewGame(Range),
    Restart(Range),
}

impl Component for MysteryComputerPage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            options: Options::default(),
            dialog: None,
            focus: Focus::default(),
            _keyboard: listen(context.link().callback(Action::Key)),
        }
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        if let Action::Apply = action {
            let Some(settings) = self.options.read() else { return true };
            return Component::update(self, context, Action::NewGame(settings.range()));
        }
        // Only a key pressed out of turn is ever refused, and it needs no answer.
        context.props().session.with(|profile| self.apply(profile, action)).is_ok()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let (language, game) = (session.language, session.with(Profile::mystery_computer));
        let range = game.range();
        let news = match game.status() {
            ComputerStatus::Setup => language.press_enter(),
            ComputerStatus::Asking(guess) => language.my_try(guess),
            ComputerStatus::Contradiction(contradiction) => language.contradiction(contradiction),
            ComputerStatus::Found(_) => language.computer_found(game.rows().len()),
        };
        let close = act(link, Action::Show(None));
        let dialog = self.dialog.map(|dialog| match dialog {
            Dialog::Confirm(next) => give_up(
                language,
                language.answers_are_dropped(),
                act(link, Action::Restart(next)),
                close,
            ),
            Dialog::Options(initial) => {
                let fields = self.options.fields(language, initial, None);
                options(language, fields, act(link, Action::Apply), close)
            }
        });
        Layout {
            language,
            state: state(&game),
            title: language.computer_guesses(),
            subtitle: language.range(range),
            on_options: Some(act(link, Action::Show(Some(Dialog::Options(range))))),
            on_new_game: Some(act(link, Action::NewGame(range))),
            status: Html::default(),
            board: board(language, range, game.rows()),
            message: Message::new(None, news),
            controls: controls(language, &game, link),
            aside: vec![panel(
                language.how_to_play(),
                vec![paragraph(language.mystery_computer_goal())],
            )],
            dialog,
        }
        .view()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.focus.settle(Some(state(&context.props().session.with(Profile::mystery_computer))));
    }
}

impl MysteryComputerPage {
    fn apply(&mut self, profile: &mut Profile, action: Action) -> Result<(), MoveError> {
        let mut game = profile.mystery_computer();
        self.dialog = None;
        self.options.forget_refusal();
        // An answer's button keeps the focus, for the next answer.
        if !matches!(action, Action::Key(_)) {
            self.focus.reset();
        }
        match action {
            Action::Key(Key::Enter) => _ = game.start()?,
            Action::Key(key) => {
                let answer = ANSWERS.iter().find(|answer| key == Key::Digit(answer.1));
                game.answer(answer.ok_or(MoveError::OutOfTurn)?.0)?;
            }
            Action::TakeBack => _ = game.take_back()?,
            Action::Apply => {}
            Action::Show(dialog) => self.dialog = dialog,
            Action::NewGame(range) if game.is_under_way() => {
                self.dialog = Some(Dialog::Confirm(range))
            }
            Action::NewGame(range) | Action::Restart(range) => game = ComputerGame::new(range),
        }
        profile.keep_mystery_computer(game);
        Ok(())
    }
}

fn state(game: &ComputerGame) -> State {
    match game.status() {
        ComputerStatus::Setup => State::Setup,
        ComputerStatus::Asking(_) => State::Playing,
        ComputerStatus::Contradiction(_) => State::Contradiction,
        ComputerStatus::Found(_) => State::Won,
    }
}

fn controls(language: Language, game: &ComputerGame, link: &Scope<MysteryComputerPage>) -> Html {
    let take_back =
        Button::new(language.take_back(), act(link, Action::TakeBack)).hook("take-back");
    let on_new_game = act(link, Action::NewGame(game.range()));
    let answer = |(answer, key, hook): (Answer, u8, &'static str)| {
        let on_press = act(link, Action::Key(Key::Digit(key)));
        Button::new(language.answer(answer), on_press).hook(hook).shortcut(key).view()
    };
    match game.status() {
        ComputerStatus::Setup => start(language.ready(), act(link, Action::Key(Key::Enter))),
        ComputerStatus::Asking(guess) => outcome(vec![
            hooked("proposal", &guess, words("p", "proposal", spaced(guess))),
            block("answers", ANSWERS.map(answer)),
            row_of([take_back.idle(game.rows().is_empty()).view()]),
        ]),
        ComputerStatus::Contradiction(_) => computer_ending(language, None, take_back, on_new_game),
        ComputerStatus::Found(number) => {
            computer_ending(language, Some(revealed(number)), take_back, on_new_game)
        }
    }
}
