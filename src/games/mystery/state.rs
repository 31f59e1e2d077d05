//! What the page of the mystery number does.

use std::mem;

use derive_more::From;

use crate::{
    games::{Change, Entry, Input, Playable, Refusal, Restart, RestartStep, Start},
    rules::{
        Chance,
        entry::whole_number,
        mystery::{Game, Settings},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) game: Game,
    pub(crate) entry: Entry,
    pub(crate) restart: Restart<Settings>,
    /// The game that was just given up for this one. Its secret is shown until the first guess.
    pub(crate) given_up: Option<Game>,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    #[from]
    Restart(RestartStep<Settings>),
}

impl Playable for State {
    type Game = Game;
    type Action = Action;

    fn open(saved: Option<Game>, _: Start, chance: &mut dyn Chance) -> Self {
        Self::on(saved.unwrap_or_else(|| Game::draw(Settings::default(), chance)))
    }

    fn update(&mut self, action: Action, chance: &mut dyn Chance) -> Change<Game> {
        match action {
            Action::Input(_) if self.game.status().is_over() => Change::None,
            Action::Input(Input::Edit(edit)) => {
                self.entry.edit_number(edit, self.game.settings().range().has_negatives())
            }
            Action::Input(Input::Enter) => {
                let played = self.guess();
                self.entry.number_submitted(played)
            }
            Action::Restart(step) => self.restart(step, chance),
        }
    }

    fn follow(&mut self, game: Game) {
        self.game = game;
        self.given_up = None;
        self.entry.forget_refusal();
        self.restart.withdraw_question();
    }

    fn game(&self) -> Option<Game> {
        Some(self.game.clone())
    }

    fn entry_mut(&mut self) -> Option<&mut Entry> {
        Some(&mut self.entry)
    }
}

impl State {
    fn on(game: Game) -> Self {
        Self { game, entry: Entry::default(), restart: Restart::default(), given_up: None }
    }

    fn guess(&mut self) -> Result<(), Refusal> {
        let guess = whole_number(&self.entry.text(), self.game.settings().range().numbers())?;
        self.game.guess(guess)?;
        self.given_up = None;
        Ok(())
    }

    fn restart(&mut self, step: RestartStep<Settings>, chance: &mut dyn Chance) -> Change<Game> {
        let in_force = self.game.settings();
        let is_under_way = self.game.is_under_way();
        let Some(settings) = self.restart.take(step, in_force, is_under_way) else {
            return Change::None;
        };
        let mut old = mem::replace(self, Self::on(Game::draw(settings, chance))).game;
        self.given_up = old.give_up().is_ok().then_some(old);
        Change::Replaced { given_up: self.given_up.clone() }
    }
}
