//! What the page of the phone number does.

use std::mem;

use derive_more::From;

use super::{Origin, PhoneGame};
use crate::{
    games::{Cell, Change, Entry, Input, Notes, Playable, Refusal, Restart, Step, World},
    rules::{
        Date,
        entry::phone_number,
        phone::{Game, Move, MoveError, Number, Settings},
    },
    solver,
};

/// What the page is handed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Start {
    /// The game to play, unless its number is to be drawn.
    pub(crate) given: Option<PhoneGame>,
    pub(crate) wants_pencil: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) origin: Origin,
    pub(crate) game: Game,
    pub(crate) notes: Notes,
    pub(crate) shows_notes: bool,
    pub(crate) wants_pencil: bool,
    /// A hint has asked the solver for a guess, which is to come as [`Action::Suggest`].
    pub(crate) awaits_suggestion: bool,
    pub(crate) entry: Entry,
    pub(crate) restart: Restart<Settings>,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    /// A fact, then a guess, then that guess in the entry.
    Hint,
    Suggest(Option<Number>),
    TogglePencil,
    /// Fills in the digits that are found.
    Hold,
    ToggleNotes,
    Note(Cell),
    #[from]
    Restart(Step<Settings>),
    /// Starts a new game if this one is over.
    MoveOn,
}

impl Playable for State {
    type Game = PhoneGame;
    type Start = Start;
    type Action = Action;

    fn open(start: &Start, saved: Option<PhoneGame>, world: &mut World) -> Self {
        let draw = || PhoneGame::new(Origin::Drawn, Game::draw(Settings::default(), world.chance));
        let PhoneGame { origin, game, notes } =
            saved.or_else(|| start.given.clone()).unwrap_or_else(draw);
        Self {
            origin,
            game,
            notes,
            shows_notes: !notes.is_empty(),
            wants_pencil: start.wants_pencil,
            awaits_suggestion: false,
            entry: Entry::default(),
            restart: Restart::default(),
        }
    }

    fn update(&mut self, action: Action, world: &mut World) -> Change<PhoneGame> {
        match action {
            Action::Restart(step) => self.restart(step, world),
            Action::MoveOn if self.game.status().is_over() => self.restart(Step::NewGame, world),
            Action::MoveOn => Change::None,
            _ if self.game.status().is_over() => Change::None,
            Action::Input(Input::Edit(edit)) => {
                self.entry.edit_tiles(edit, self.game.settings().length())
            }
            Action::Input(Input::Enter) => {
                let played = self.guess(world.today);
                self.entry.submitted(played)
            }
            Action::Hint => self.next_hint(),
            Action::Suggest(guess) => self.suggest(guess),
            Action::TogglePencil => self.toggle_pencil(),
            Action::Hold => {
                self.entry.hold(&self.game.found_digits(), self.game.settings().length());
                Change::None
            }
            Action::ToggleNotes => {
                self.shows_notes = !self.shows_notes;
                Change::None
            }
            Action::Note(cell) => {
                self.notes.toggle(cell);
                Change::Moved
            }
        }
    }

    fn follow(&mut self, followed: PhoneGame) {
        PhoneGame { origin: self.origin, game: self.game, notes: self.notes } = followed;
        self.awaits_suggestion = false;
        self.entry.forget_refusal();
        self.restart.withdraw_question();
    }

    fn game(&self) -> Option<PhoneGame> {
        Some(PhoneGame { origin: self.origin, game: self.game.clone(), notes: self.notes })
    }
}

impl State {
    /// A day's first guess fixes its rule, and a challenge's settings are its author's.
    pub(crate) fn has_options(&self) -> bool {
        match self.origin {
            Origin::Drawn => true,
            Origin::Daily { .. } => !self.game.is_begun(),
            Origin::Challenge => false,
        }
    }

    pub(crate) fn has_found_a_digit(&self) -> bool {
        self.game.found_digits().iter().any(Option::is_some)
    }

    /// How many numbers fit the clues so far.
    pub(crate) fn numbers_left(&self) -> u64 {
        let settings = self.game.settings();
        solver::count(settings.rule(), settings.length(), &self.game.rows())
    }

    /// The digits that each place can still hold, if they are shown.
    pub(crate) fn pencil_marks(&self) -> Option<Vec<Vec<u8>>> {
        let settings = self.game.settings();
        self.shows_pencil()
            .then(|| solver::pencil_marks(settings.rule(), settings.length(), &self.game.rows()))
    }

    /// Pencil marks never show off the game's record.
    pub(crate) fn shows_pencil(&self) -> bool {
        self.wants_pencil
            && self.game.settings().allows_hints()
            && (self.game.used_pencil() || !self.game.is_begun())
    }

    fn guess(&mut self, today: Date) -> Result<(), Refusal> {
        let length = self.game.settings().length();
        let guess = phone_number(&self.entry.tiles_text(length)?, length)?;
        let (is_first, shows_pencil) = (!self.game.is_begun(), self.shows_pencil());
        self.game.guess(guess)?;
        self.awaits_suggestion = false;
        if self.game.status().is_over() {
            self.notes = Notes::default();
            self.shows_notes = false;
        }
        if is_first && let Origin::Daily { date, on_time } = &mut self.origin {
            *on_time = *date == today;
        }
        // Marks that were left on say nothing before the first clue, and are help from then on.
        if shows_pencil && self.game.is_under_way() && !self.game.used_pencil() {
            self.game.play(Move::Pencil)?;
        }
        Ok(())
    }

    fn toggle_pencil(&mut self) -> Change<PhoneGame> {
        self.wants_pencil = !self.shows_pencil();
        if self.wants_pencil && !self.shows_pencil() {
            return self.get_help(Move::Pencil);
        }
        Change::None
    }

    pub(super) fn get_help(&mut self, help: Move) -> Change<PhoneGame> {
        let played = self.game.play(help);
        self.entry.pressed(played.map(drop).map_err(Refusal::from))
    }

    fn restart(&mut self, step: Step<Settings>, world: &mut World) -> Change<PhoneGame> {
        let would_lose = self.origin == Origin::Drawn && self.game.is_under_way();
        match (self.restart.take(step, self.game.settings(), would_lose), self.origin) {
            (None, _) | (Some(_), Origin::Challenge) => Change::None,
            (Some(settings), Origin::Drawn) => {
                let mut game = mem::replace(&mut self.game, Game::draw(settings, world.chance));
                self.entry = Entry::default();
                self.notes = Notes::default();
                self.awaits_suggestion = false;
                let is_given_up = game.play(Move::GiveUp).is_ok();
                let given_up = is_given_up.then(|| PhoneGame::new(Origin::Drawn, game));
                Change::Replaced { given_up }
            }
            (Some(settings), Origin::Daily { date, .. }) => {
                let changed = self.change_rule(Game::daily(date, settings.rule()));
                self.entry.pressed(changed.map_err(Refusal::from))
            }
        }
    }

    fn change_rule(&mut self, mut game: Game) -> Result<(), MoveError> {
        if self.game.is_begun() {
            return Err(MoveError::OutOfTurn);
        }
        // Help that was had stays on record under the other rule.
        self.game.moves().iter().try_for_each(|&help| game.play(help).map(drop))?;
        self.game = game;
        Ok(())
    }
}
