//! What the page does when the computer guesses the player's phone number.

use derive_more::From;

use crate::{
    games::{
        Change, Entry, Input, Overview, Playable, Refusal, Restart, Slot, Stage, Step, Summary,
        World,
    },
    rules::{
        entry,
        phone::{Clue, ComputerGame, ComputerStatus, Length, Mark, Rule, Settings},
    },
    solver,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) game: ComputerGame,
    pub(crate) entry: Entry,
    pub(crate) restart: Restart<Settings>,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    /// Gives the proposal's tile in this place its next mark.
    Tap(usize),
    Found,
    TakeBack,
    #[from]
    Restart(Step<Settings>),
}

impl Playable for State {
    type Game = ComputerGame;
    type Start = ();
    type Action = Action;

    fn open((): &(), saved: Option<ComputerGame>, _: &mut World) -> Self {
        Self::on(saved.unwrap_or_else(|| ComputerGame::new(Rule::default(), Length::STANDARD)))
    }

    fn update(&mut self, action: Action, _: &mut World) -> Change<ComputerGame> {
        let (text, length) = (self.entry.text(), self.game.length());
        let is_asking = self.stage() == Stage::Playing;
        let played = match action {
            Action::Restart(step) => return self.restart(step),
            Action::TakeBack => self.game.take_back().map(drop).map_err(Refusal::from),
            Action::Input(Input::Enter) if self.stage() == Stage::Setup => self.reply(None),
            Action::Input(_) | Action::Tap(_) | Action::Found if !is_asking => return Change::None,
            Action::Input(Input::Edit(edit)) => return self.entry.edit(edit),
            Action::Tap(place) => {
                self.entry.set(&entry::with_next_mark(&text, length, place));
                return Change::None;
            }
            Action::Input(Input::Enter) => entry::marks(&text, length)
                .map_err(Refusal::from)
                .and_then(|marks| self.reply(Some(marks))),
            Action::Found => self.reply(Some(Clue::found(length))),
        };
        self.entry.submitted(played)
    }

    fn follow(&mut self, game: ComputerGame) {
        self.game = game;
        self.entry.forget_refusal();
        self.restart.withdraw_question();
    }

    fn game(&self) -> Option<ComputerGame> {
        Some(self.game.clone())
    }
}

impl State {
    fn on(game: ComputerGame) -> Self {
        Self { game, entry: Entry::default(), restart: Restart::default() }
    }

    pub(crate) fn stage(&self) -> Stage {
        match self.game.status() {
            ComputerStatus::Setup => Stage::Setup,
            ComputerStatus::Asking(_) => Stage::Playing,
            ComputerStatus::Stuck => Stage::Contradiction,
            ComputerStatus::Found(_) => Stage::Won,
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings::default().with_rule(self.game.rule()).with_length(self.game.length())
    }

    pub(crate) fn numbers_left(&self) -> u64 {
        solver::count(self.game.rule(), self.game.length(), self.game.rows())
    }

    /// The mark that the entry gives to the proposal's digit in `place`.
    pub(crate) fn typed_mark(&self, place: usize) -> Option<Mark> {
        entry::digits_so_far(&self.entry.text()).get(place).copied().and_then(Mark::from_numeral)
    }

    /// The rows that cannot all be true, or the one that the found number proves wrong.
    pub(crate) fn blamed_rows(&self) -> Vec<usize> {
        let game = &self.game;
        if game.status() == ComputerStatus::Stuck {
            solver::contradiction(game.rule(), game.length(), game.rows())
        } else {
            Vec::from_iter(game.mismarked_row())
        }
    }

    fn reply(&mut self, marks: Option<Clue>) -> Result<(), Refusal> {
        Ok(solver::reply(&mut self.game, marks)?)
    }

    fn restart(&mut self, step: Step<Settings>) -> Change<ComputerGame> {
        let Some(next) = self.restart.take(step, self.settings(), self.game.is_under_way()) else {
            return Change::None;
        };
        *self = Self::on(ComputerGame::new(next.rule(), next.length()));
        Change::Replaced { given_up: None }
    }
}

impl Overview for ComputerGame {
    fn slot(&self) -> Slot {
        Slot::PhoneComputer
    }

    fn is_resumable(&self) -> bool {
        self.is_under_way()
    }

    fn summary(&self) -> Option<Summary> {
        None
    }
}
