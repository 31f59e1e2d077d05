//! What the page does when the computer guesses the player's number.

use derive_more::From;

use crate::{
    games::{Change, Edit, Input, Playable, Restart, RestartStep, Stage, Start},
    rules::{
        Chance,
        mystery::{Answer, ComputerGame, ComputerStatus, Row, Settings, Witness},
    },
};

/// The key that gives each answer.
pub(crate) const ANSWER_KEYS: [(char, Answer); 3] =
    [('1', Answer::Found), ('2', Answer::Lower), ('3', Answer::Higher)];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) game: ComputerGame,
    pub(crate) restart: Restart<Settings>,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    Start,
    Answer(Answer),
    TakeBack,
    GoBackTo(Row),
    #[from]
    Restart(RestartStep<Settings>),
}

impl Playable for State {
    type Game = ComputerGame;
    type Action = Action;

    fn open(saved: Option<ComputerGame>, _: Start, _: &mut dyn Chance) -> Self {
        Self { game: saved.unwrap_or_default(), restart: Restart::default() }
    }

    fn update(&mut self, action: Action, _: &mut dyn Chance) -> Change<ComputerGame> {
        let played = match action {
            Action::Start | Action::Input(Input::Enter) => self.game.start().is_ok(),
            Action::Input(Input::Edit(edit)) => {
                match ANSWER_KEYS.into_iter().find(|&(key, _)| edit == Edit::Type(key)) {
                    Some((_, answer)) => self.game.answer(answer).is_ok(),
                    None => false,
                }
            }
            Action::Answer(answer) => self.game.answer(answer).is_ok(),
            Action::TakeBack => self.game.take_back().is_ok(),
            Action::GoBackTo(row) => self.game.go_back_to(row).is_ok(),
            Action::Restart(step) => return self.restart(step),
        };
        // The only move that can be refused is a key pressed at the wrong time. It is ignored.
        if played { Change::Moved } else { Change::None }
    }

    fn follow(&mut self, game: ComputerGame) {
        self.game = game;
        self.restart.withdraw_question();
    }

    fn game(&self) -> Option<ComputerGame> {
        Some(self.game.clone())
    }
}

impl State {
    pub(crate) fn stage(&self) -> Stage {
        match self.game.status() {
            ComputerStatus::Setup => Stage::Setup,
            ComputerStatus::Asking(_) => Stage::Playing,
            ComputerStatus::Contradiction(_) => Stage::Contradiction,
            ComputerStatus::Found(_) => Stage::Won,
        }
    }

    /// The rows whose answers cannot both be true.
    pub(crate) fn blamed_rows(&self) -> Vec<Row> {
        let ComputerStatus::Contradiction(conflict) = self.game.status() else { return Vec::new() };
        match conflict.witness() {
            Witness::Answer(earlier) => vec![earlier, conflict.last()],
            Witness::Minimum(_) | Witness::Maximum(_) => vec![conflict.last()],
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings::new(self.game.range(), None).unwrap_or_default()
    }

    fn restart(&mut self, step: RestartStep<Settings>) -> Change<ComputerGame> {
        let Some(next) = self.restart.take(step, self.settings(), self.game.is_under_way()) else {
            return Change::None;
        };
        self.game = ComputerGame::new(next.range());
        Change::Replaced { given_up: None }
    }
}
