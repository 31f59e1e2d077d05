//! What the page of the phone number does.

use std::mem;

use derive_more::From;

use super::PhoneGame;
use crate::{
    games::{Cell, Change, Entry, Input, Notes, Playable, Refusal, Restart, RestartStep, Start},
    rules::{
        Chance,
        entry::phone_number,
        phone::{Game, Meaning, Move, Number, Settings},
    },
    solver,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    is_given: bool,
    pub(crate) game: Game,
    pub(crate) notes: Notes,
    pub(crate) shows_notes: bool,
    /// Whether the notes hide the impossible digits. This aid is off at the start of every game.
    is_pencil_on: bool,
    /// A hint has asked the solver for a guess, which is to come as [`Action::Suggest`].
    pub(crate) awaits_suggestion: bool,
    /// Hint was pressed again meanwhile, so that guess is typed as soon as it comes.
    pub(super) will_type_suggestion: bool,
    /// The secret of the game that was given up for this one.
    pub(crate) given_up: Option<Number>,
    /// The row and the place of the played tile that was just tapped.
    tapped: Option<(usize, usize)>,
    /// Whether the last press of Fill in or of Hint wrote over digits that the player had typed.
    pub(crate) has_replaced_digits: bool,
    pub(crate) entry: Entry,
    pub(crate) restart: Restart<Settings>,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    /// The first press explains a deduction, the second offers a guess, and the third types it.
    Hint,
    /// The solver has found the guess that the second press of Hint asked for.
    Suggest(Option<Number>),
    TogglePencil,
    /// Fills in the digits that are found.
    Hold,
    ToggleNotes,
    Note(Cell),
    /// Asks why a played tile has its mark.
    Explain {
        row: usize,
        place: usize,
    },
    #[from]
    Restart(RestartStep<Settings>),
    /// Starts a new game if this one is over.
    MoveOn,
}

impl Playable for State {
    type Game = PhoneGame;
    type Action = Action;

    fn open(game: Option<PhoneGame>, start: Start, chance: &mut dyn Chance) -> Self {
        let PhoneGame { game, notes } =
            game.unwrap_or_else(|| Game::draw(Settings::default(), chance).into());
        // This game is already on record as helped, so showing the aid again costs nothing.
        let is_pencil_on = game.used_pencil() && game.is_under_way();
        Self {
            is_given: start.is_given,
            game,
            notes,
            shows_notes: !notes.is_empty() || is_pencil_on,
            given_up: None,
            tapped: None,
            has_replaced_digits: false,
            is_pencil_on,
            awaits_suggestion: false,
            will_type_suggestion: false,
            entry: Entry::default(),
            restart: Restart::default(),
        }
    }

    fn update(&mut self, action: Action, chance: &mut dyn Chance) -> Change<PhoneGame> {
        let was_tapped = self.tapped.take();
        self.has_replaced_digits = false;
        // A guess that comes late must not write over what the player has done since.
        let types_suggestion = mem::take(&mut self.will_type_suggestion);
        match action {
            Action::Explain { row, place } => {
                self.tapped = Some((row, place)).filter(|&tile| Some(tile) != was_tapped);
                self.entry.forget_refusal();
                Change::None
            }
            Action::Restart(step) => self.restart(step, chance),
            Action::MoveOn if self.game.status().is_over() => {
                self.restart(RestartStep::NewGame, chance)
            }
            Action::MoveOn => Change::None,
            _ if self.game.status().is_over() => Change::None,
            Action::Input(Input::Edit(edit)) => {
                self.entry.edit_tiles(edit, self.game.settings().length());
                Change::None
            }
            Action::Input(Input::Enter) => {
                let played = self.guess();
                self.entry.submitted(played)
            }
            Action::Hint => self.next_hint(),
            Action::Suggest(guess) => self.suggest(guess, types_suggestion),
            Action::TogglePencil => self.toggle_pencil(),
            Action::Hold if !self.has_found_a_digit() => {
                self.entry.pressed(Err(Refusal::NothingFound))
            }
            Action::Hold => {
                let found = self.game.found_digits();
                self.has_replaced_digits = self.entry.differs_from(&found);
                self.entry.hold(&found, self.game.settings().length());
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
        self.game = followed.game;
        self.notes = followed.notes;
        self.awaits_suggestion = false;
        self.tapped = None;
        self.given_up = None;
        self.entry.forget_refusal();
        self.restart.withdraw_question();
    }

    fn game(&self) -> Option<PhoneGame> {
        Some(PhoneGame { game: self.game.clone(), notes: self.notes })
    }

    fn entry_mut(&mut self) -> Option<&mut Entry> {
        Some(&mut self.entry)
    }
}

impl State {
    /// A number that was given, such as the day's or a friend's, comes with its settings.
    pub(crate) fn has_options(&self) -> bool {
        !self.is_given
    }

    fn has_found_a_digit(&self) -> bool {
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

    /// Pencil marks are shown only in a game whose record says that they were used.
    pub(crate) fn shows_pencil(&self) -> bool {
        self.is_pencil_on && self.game.used_pencil() && self.offers_pencil()
    }

    /// The played tile that was just tapped: its row, from 0, and its place.
    pub(crate) fn tapped(&self) -> Option<(usize, usize)> {
        self.tapped
    }

    /// What that tile's mark says.
    pub(crate) fn meaning(&self) -> Option<Meaning> {
        let (row, place) = self.tapped?;
        Meaning::of(self.game.settings().rule(), self.game.rows().get(row)?, place)
    }

    /// Pencil marks are written in the notes, and need a clue to work from.
    pub(crate) fn offers_pencil(&self) -> bool {
        self.shows_notes && self.game.settings().allows_hints() && self.game.is_under_way()
    }

    fn guess(&mut self) -> Result<(), Refusal> {
        let length = self.game.settings().length();
        let guess = phone_number(&self.entry.tiles_text(length)?, length)?;
        self.game.guess(guess)?;
        self.awaits_suggestion = false;
        if self.game.status().is_over() {
            self.notes = Notes::default();
            self.shows_notes = false;
        }
        Ok(())
    }

    fn toggle_pencil(&mut self) -> Change<PhoneGame> {
        if !self.offers_pencil() {
            return Change::None;
        }
        self.is_pencil_on = !self.shows_pencil();
        if self.game.used_pencil() { Change::None } else { self.get_help(Move::Pencil) }
    }

    pub(super) fn get_help(&mut self, help: Move) -> Change<PhoneGame> {
        let played = self.game.play(help);
        self.entry.pressed(played.map(drop).map_err(Refusal::from))
    }

    fn restart(
        &mut self,
        step: RestartStep<Settings>,
        chance: &mut dyn Chance,
    ) -> Change<PhoneGame> {
        if self.is_given {
            return Change::None;
        }
        let would_lose = self.game.is_under_way();
        let Some(settings) = self.restart.take(step, self.game.settings(), would_lose) else {
            return Change::None;
        };
        let mut game = mem::replace(&mut self.game, Game::draw(settings, chance));
        self.entry = Entry::default();
        self.notes = Notes::default();
        self.shows_notes = false;
        self.is_pencil_on = false;
        self.awaits_suggestion = false;
        self.given_up = game.play(Move::GiveUp).is_ok().then(|| game.secret());
        Change::Replaced { given_up: self.given_up.map(|_| game.into()) }
    }
}
