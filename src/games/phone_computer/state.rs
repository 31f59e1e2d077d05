//! What the page does when the computer guesses the player's phone number.

use std::task::Poll;

use derive_more::From;

use super::slips::{Slip, marks_out_of_order, other_rule_that_fits, slips};
use crate::{
    games::{Change, Edit, Entry, Input, Playable, Refusal, Restart, RestartStep, Stage, Start},
    rules::{
        Chance,
        entry::{self, EntryError},
        phone::{Clue, ComputerGame, ComputerStatus, Length, Mark, Number, Rule, Settings},
    },
    solver::{self, Work},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) game: ComputerGame,
    pub(crate) entry: Entry,
    pub(crate) restart: Restart<Settings>,
    /// The player's number, if they have typed it. The computer never sees it, and it is not saved.
    pub(crate) confided: Option<Result<Number, EntryError>>,
    /// The row in which a tap has just skipped the mark 1, because that would have made it all 1s
    /// and ended the game. The page offers to say that it is the number.
    pub(crate) nearly_found: Option<usize>,
    /// The earlier row that is open for correction. The first tap on a row only opens it, because
    /// a stray tap must not change a mark, withdraw the proposal and lose the marks being typed.
    pub(crate) open_row: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    /// Gives the proposal's tile in this place its next mark.
    Tap(usize),
    /// Opens an earlier row for correction or, once it is open, gives this tile its next mark.
    Correct {
        row: usize,
        place: usize,
    },
    /// The proposal is the number.
    Found,
    /// This earlier row was the number.
    FoundAt(usize),
    /// The solver has found what to propose.
    Propose(Option<Number>),
    TakeBack,
    /// The player types their number, to have their marks checked.
    Confide(String),
    /// Gives every row the marks that the confided number does.
    CorrectAll,
    /// Keeps the marks, and reads them under this rule.
    ChangeRule(Rule),
    #[from]
    Restart(RestartStep<Settings>),
}

/// Why no number fits the marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// A row and a digit whose 0 comes before its 2.
    pub(crate) out_of_order: Option<(usize, u8)>,
    pub(crate) other_rule: Option<Rule>,
}

impl Playable for State {
    type Game = ComputerGame;
    type Action = Action;

    fn open(saved: Option<ComputerGame>, _: Start, _: &mut dyn Chance) -> Self {
        Self::new(saved.unwrap_or_else(|| ComputerGame::new(Rule::default(), Length::STANDARD)))
    }

    fn update(&mut self, action: Action, _: &mut dyn Chance) -> Change<ComputerGame> {
        let length = self.game.length();
        let is_asking = self.stage() == Stage::Playing;
        if !matches!(action, Action::Propose(_)) {
            self.nearly_found = None;
        }
        if !matches!(action, Action::Propose(_) | Action::Correct { .. }) {
            self.open_row = None;
        }
        let played = match action {
            Action::Restart(step) => return self.restart(step),
            Action::Confide(text) => {
                self.confided = Some(entry::phone_number(&text, length));
                return Change::None;
            }
            Action::Propose(guess) => {
                let guess = guess.filter(|_| self.is_thinking());
                let is_taken = guess.is_some_and(|guess| self.game.propose(guess).is_ok());
                return if is_taken { Change::Moved } else { Change::None };
            }
            Action::TakeBack => return self.take_back(),
            Action::FoundAt(row) => {
                self.game.correct(row, Clue::found(length)).map(drop).map_err(Refusal::from)
            }
            Action::Correct { row, place } => {
                let was_open = self.open_row.replace(row) == Some(row);
                // After a contradiction the page asks for a correction, so the first tap makes one.
                if !was_open && self.stage() != Stage::Contradiction {
                    self.entry.forget_refusal();
                    return Change::None;
                }
                self.correct(row, place)
            }
            Action::CorrectAll => self.correct_all(),
            Action::ChangeRule(rule) => {
                self.game.change_rule(rule);
                self.propose_again()
            }
            Action::Input(Input::Enter) if self.stage() == Stage::Setup => self.reply(None),
            Action::Input(_) | Action::Tap(_) | Action::Found if !is_asking => return Change::None,
            Action::Input(Input::Edit(edit)) => return self.edit(edit),
            Action::Tap(place) => {
                self.entry.set(&entry::with_next_mark(&self.entry.draft(length).tiles, place));
                return Change::None;
            }
            Action::Input(Input::Enter) => self.answer(),
            Action::Found => self.reply(Some(Clue::found(length))),
        };
        self.entry.submitted(played)
    }

    fn follow(&mut self, game: ComputerGame) {
        self.game = game;
        self.nearly_found = None;
        self.open_row = None;
        self.confided
            .take_if(|typed| typed.is_ok_and(|number| number.length() != self.game.length()));
        self.entry.forget_refusal();
        self.restart.withdraw_question();
    }

    fn game(&self) -> Option<ComputerGame> {
        Some(self.game.clone())
    }

    fn entry_mut(&mut self) -> Option<&mut Entry> {
        Some(&mut self.entry)
    }
}

impl State {
    fn new(game: ComputerGame) -> Self {
        Self {
            game,
            entry: Entry::default(),
            restart: Restart::default(),
            confided: None,
            nearly_found: None,
            open_row: None,
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        match self.game.status() {
            ComputerStatus::Setup => Stage::Setup,
            ComputerStatus::Asking(_) => Stage::Playing,
            ComputerStatus::Stuck if self.is_thinking() => Stage::Playing,
            ComputerStatus::Stuck => Stage::Contradiction,
            ComputerStatus::Found(_) => Stage::Won,
        }
    }

    /// Whether a proposal is due, and is to come as [`Action::Propose`].
    pub(crate) fn is_thinking(&self) -> bool {
        self.game.status() == ComputerStatus::Stuck && self.numbers_left() > 0
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings::default().with_rule(self.game.rule()).with_length(self.game.length())
    }

    pub(crate) fn numbers_left(&self) -> u64 {
        solver::count(self.game.rule(), self.game.length(), self.game.rows())
    }

    /// The rows that cannot all be true, or the one that the found number proves wrong.
    pub(crate) fn blamed_rows(&self) -> Vec<usize> {
        let game = &self.game;
        if self.stage() == Stage::Contradiction {
            solver::contradiction(game.rule(), game.length(), game.rows())
        } else {
            Vec::from_iter(game.mismarked_row())
        }
    }

    pub(crate) fn diagnosis(&self) -> Diagnosis {
        Diagnosis {
            out_of_order: marks_out_of_order(&self.game),
            other_rule: other_rule_that_fits(&self.game),
        }
    }

    /// The marks that differ from those of the player's number, once they have typed it.
    pub(crate) fn slips(&self) -> Option<Vec<Slip>> {
        Some(slips(&self.game, self.confided?.ok()?))
    }

    /// A digit other than 0, 1 or 2 is refused as soon as it is typed, since no tile can show it.
    fn edit(&mut self, edit: Edit) -> Change<ComputerGame> {
        let length = self.game.length();
        self.entry.edit_tiles(edit, length);
        let mut digits = self.entry.draft(length).tiles.into_iter().flatten();
        let stray = digits.find(|&digit| Mark::from_numeral(digit).is_none());
        match stray.filter(|_| self.entry.refusal().is_none()) {
            Some(digit) => self.entry.pressed(Err(EntryError::NotAMark(digit).into())),
            None => Change::None,
        }
    }

    fn answer(&mut self) -> Result<(), Refusal> {
        let length = self.game.length();
        let marks = entry::marks(&self.entry.tiles_text(length)?, length)?;
        self.reply(Some(marks))
    }

    /// The marks go back on the tiles, to be mended by a tap or typed over from the left.
    fn take_back(&mut self) -> Change<ComputerGame> {
        let taken = self.game.take_back();
        if let Ok(marks) = taken {
            self.entry.set(&marks.to_string());
            self.entry.point_at(0);
        }
        self.entry.pressed(taken.map(drop).map_err(Refusal::from))
    }

    fn correct(&mut self, row: usize, place: usize) -> Result<(), Refusal> {
        let marked = self.game.rows().get(row).ok_or(Refusal::OutOfDate)?;
        let mut clue = marked.clue().with_next_mark(place);
        // On its way from 0 to 2, a mark must not end the game.
        if clue.is_found() {
            clue = clue.with_next_mark(place);
            self.nearly_found = Some(row);
        }
        self.game.correct(row, clue)?;
        self.propose_again()
    }

    fn correct_all(&mut self) -> Result<(), Refusal> {
        let number = self.confided.ok_or(Refusal::OutOfDate)??;
        // From the last, since a row that turns out to be the number ends the game there.
        for (index, row) in self.game.rows().to_vec().iter().enumerate().rev() {
            self.game.correct(index, self.game.rule().clue(number, row.guess()))?;
        }
        self.propose_again()
    }

    fn propose_again(&mut self) -> Result<(), Refusal> {
        if self.game.status() == ComputerStatus::Stuck { self.reply(None) } else { Ok(()) }
    }

    /// Takes the player's `marks`, if any are due, and proposes a number if one slice of work finds it.
    fn reply(&mut self, marks: Option<Clue>) -> Result<(), Refusal> {
        if let Some(marks) = marks {
            // A quick player may send marks before the proposal is shown. They apply to it.
            if self.is_thinking() {
                self.game.propose(next_proposal(&self.game).finish().ok_or(Refusal::OutOfDate)?)?;
            }
            if let ComputerStatus::Found(_) = self.game.answer(marks)? {
                return Ok(());
            }
        }
        if let Poll::Ready(Some(guess)) = next_proposal(&self.game).advance() {
            self.game.propose(guess)?;
        }
        Ok(())
    }

    fn restart(&mut self, step: RestartStep<Settings>) -> Change<ComputerGame> {
        let Some(next) = self.restart.take(step, self.settings(), self.game.is_under_way()) else {
            return Change::None;
        };
        *self = Self::new(ComputerGame::new(next.rule(), next.length()));
        Change::Replaced { given_up: None }
    }
}

/// The search for what the computer proposes after the rows of `game`.
pub(crate) fn next_proposal(game: &ComputerGame) -> Work<Option<Number>> {
    solver::proposal(game.rule(), game.length(), game.rows())
}
