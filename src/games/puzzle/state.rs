//! What the page of a puzzle does.

use std::mem;

use derive_more::From;

use super::{Lesson, Mistake, PuzzleGame, Reply, Sheet, sheet::Tiles};
use crate::{
    games::{Cell, Change, Edit, Entry, Input, Playable, Refusal, Restart, RestartStep, Start},
    rules::{
        Chance, Status,
        entry::phone_number,
        phone::{Length, Meaning},
        puzzle::{Game, Id, Move},
    },
    solver::{self, Finding},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) game: Game,
    pub(crate) sheet: Sheet,
    pub(crate) is_reworked: bool,
    pub(crate) entry: Entry,
    pub(crate) reply: Option<Reply>,
    /// The question before giving up.
    pub(crate) giving_up: Restart<()>,
    /// Whether the player is being asked if the sheet should really be cleared.
    pub(crate) asks_to_clear: bool,
    /// The sheet before each change to it in this visit, oldest first.
    pub(crate) earlier: Vec<Sheet>,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    Cross(Cell),
    /// Asks why a given tile has its mark.
    Explain {
        row: usize,
        place: usize,
    },
    /// Writes down all that each mark says by itself. This takes no reasoning, so it is not help.
    CopyMarks,
    /// Points out a mistake, or else writes down the first step that the sheet does not show.
    Hint,
    /// Goes back from a hint to the lesson's next task.
    Continue,
    Undo,
    /// Restores the history of Undo, when the player comes back to the page during a visit.
    Recall(Vec<Sheet>),
    /// Opens the question that comes before [`Self::Clear`], unless the sheet is blank.
    AskToClear,
    /// Answers no to that question.
    KeepSheet,
    /// Blanks the sheet. A finished puzzle opens again.
    Clear,
    #[from]
    GiveUp(RestartStep<()>),
}

impl Playable for State {
    type Game = PuzzleGame;
    type Action = Action;

    fn open(given: Option<PuzzleGame>, _: Start, _: &mut dyn Chance) -> Self {
        Self::new(given.unwrap_or_else(|| PuzzleGame::numbered(Id::FIRST)))
    }

    fn update(&mut self, action: Action, _: &mut dyn Chance) -> Change<PuzzleGame> {
        let before = self.game_to_save();
        if !self.status().is_over() {
            let sheet_before = self.sheet;
            let is_undo = action == Action::Undo;
            self.play(action);
            if self.sheet != sheet_before && !is_undo {
                self.earlier.push(sheet_before);
            }
        } else if action == Action::Clear {
            *self = Self::new(PuzzleGame { is_reworked: true, ..before.clone() });
        }
        if self.game_to_save() == before { Change::None } else { Change::Moved }
    }

    fn follow(&mut self, game: PuzzleGame) {
        *self = Self { earlier: mem::take(&mut self.earlier), ..Self::new(game) };
    }

    fn game(&self) -> Option<PuzzleGame> {
        Some(self.game_to_save())
    }
}

impl State {
    fn new(PuzzleGame { game, sheet, is_reworked }: PuzzleGame) -> Self {
        let mut state = Self {
            game,
            sheet,
            is_reworked,
            entry: Entry::default(),
            reply: None,
            giving_up: Restart::default(),
            asks_to_clear: false,
            earlier: Vec::new(),
        };
        state.show_sheet(None);
        state
    }

    pub(crate) fn id(&self) -> Id {
        self.game.puzzle().id()
    }

    pub(crate) fn length(&self) -> Length {
        self.id().grade().length()
    }

    /// How the puzzle stands on the page. Its record keeps the first result.
    pub(crate) fn status(&self) -> Status {
        if self.is_reworked {
            Status::Playing
        } else if self.reply == Some(Reply::SolvedAgain) {
            Status::Won
        } else {
            self.game.status()
        }
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let is_lesson = self.id() == Id::FIRST && self.game.allows_hints();
        (is_lesson && !self.status().is_over())
            .then(|| Lesson::new(self.game.puzzle(), &self.sheet))
    }

    fn game_to_save(&self) -> PuzzleGame {
        let sheet = if self.status().is_over() { Sheet::default() } else { self.sheet };
        PuzzleGame { game: self.game.clone(), sheet, is_reworked: self.is_reworked }
    }

    fn play(&mut self, action: Action) {
        self.asks_to_clear = action == Action::AskToClear && !self.sheet.is_blank();
        match action {
            Action::Input(Input::Edit(edit)) => self.edit(edit),
            Action::Input(Input::Enter) => self.submit(),
            Action::Cross(cell) => self.cross(cell),
            Action::Explain { row, place } => self.explain(row, place),
            Action::CopyMarks => self.copy_marks(),
            Action::Hint => self.hint(),
            Action::Continue => self.say(None),
            Action::Undo => {
                self.sheet = self.earlier.pop().unwrap_or(self.sheet);
                self.show_sheet(None);
            }
            Action::Recall(earlier) => self.earlier = earlier,
            Action::AskToClear | Action::KeepSheet => {}
            Action::Clear => {
                self.sheet = Sheet::default();
                self.show_sheet(None);
            }
            Action::GiveUp(step) => self.give_up(step),
        }
    }

    /// Copies the sheet's tiles into the entry, and says `reply`.
    fn show_sheet(&mut self, reply: Option<Reply>) {
        let length = self.length();
        self.entry.show(&self.sheet.tiles.0[..length.get()], &self.sheet.proved.0);
        if self.game.answers().any(|wrong| self.sheet.tiles.spell(wrong)) && !self.is_solved() {
            self.entry.rewind(length);
        }
        self.say(reply);
    }

    /// Says `reply`. If the message then asks for a tile to be written or mended, the cursor goes there.
    fn say(&mut self, reply: Option<Reply>) {
        self.entry.forget_refusal();
        let tile = match &reply {
            Some(Reply::Mistake(mistake)) => mistake.tile(),
            Some(_) => None,
            None => self.lesson().and_then(|lesson| lesson.cursor()),
        };
        if let Some(place) = tile {
            self.entry.point_at(place);
        }
        self.reply = reply;
    }

    fn is_solved(&self) -> bool {
        self.sheet.tiles.spell(self.game.puzzle().solution())
    }

    fn edit(&mut self, edit: Edit) {
        let length = self.length();
        let only_moves_cursor =
            matches!(edit, Edit::Left | Edit::Right | Edit::GoTo(_) | Edit::Select(_));
        // Erase takes the tile that the message names, unless the cursor is on another digit.
        if edit == Edit::Erase
            && self.entry.draft(length).digit_under_cursor().is_none()
            && let Some(place) = self.mistake().and_then(|mistake| mistake.tile())
        {
            self.entry.point_at(place);
        }
        self.entry.edit_tiles(edit, length);
        let tiles = Tiles::of(&self.entry.draft(length).tiles);
        if tiles != self.sheet.tiles {
            self.sheet.tiles = tiles;
            self.reply = None;
        }
        if !only_moves_cursor && self.reply.is_none() && self.entry.refusal().is_none() {
            self.advance_lesson();
        }
    }

    /// Marks the digits that the lesson has explained as proved, so that typing steps over them.
    fn advance_lesson(&mut self) {
        let Some(lesson) = self.lesson() else { return };
        let before = self.sheet;
        for step in &lesson.proofs {
            if self.sheet.proved.0[step.place].is_none() {
                self.sheet.write_down(step);
            }
        }
        if self.sheet == before { self.say(None) } else { self.show_sheet(None) }
    }

    fn cross(&mut self, cell: Cell) {
        let finding = self.step().and_then(|step| step.finding(cell.place, cell.digit));
        // The lesson lights the cell of a digit that it proves. A tap there means "this one".
        if self.lesson().is_some() && finding == Some(Finding::Proved) {
            self.sheet.tiles.0[cell.place] = Some(cell.digit);
            self.show_sheet(None);
        } else {
            self.sheet.notes.toggle(cell);
            self.say(None);
        }
        self.advance_lesson();
    }

    fn explain(&mut self, row: usize, place: usize) {
        let puzzle = self.game.puzzle();
        let meaning = puzzle.rows().get(row).and_then(|row| Meaning::of(puzzle.rule(), row, place));
        self.say(meaning.map(|meaning| Reply::Tile { row, place, meaning }));
    }

    /// A mark 1 never replaces a digit that the player wrote. The difference is pointed out instead.
    fn copy_marks(&mut self) {
        let puzzle = self.game.puzzle();
        let mut mistake = None;
        for step in solver::mark_steps(puzzle.rows()) {
            let has_another_digit =
                self.sheet.tile(step.place).is_some_and(|digit| digit != step.digit);
            if step.fills() && has_another_digit {
                mistake = Mistake::in_place(puzzle, &self.sheet, step.place);
            } else {
                self.sheet.write_down(&step);
            }
        }
        self.show_sheet(mistake.map(Reply::Mistake));
    }

    /// A wrong answer stays on the tiles. The cursor goes back to the start, to type over it.
    fn submit(&mut self) {
        let answered = self.answer();
        if answered.is_ok() {
            self.entry.rewind(self.length());
        } else {
            let _: Change<()> = self.entry.submitted(answered);
        }
    }

    /// The same answer counts only once if it is given twice in a row.
    fn answer(&mut self) -> Result<(), Refusal> {
        let answer = phone_number(&self.entry.tiles_text(self.length())?, self.length())?;
        self.reply = self.game.puzzle().broken_by(answer).map(Reply::Wrong);
        if self.is_reworked && self.reply.is_none() {
            self.is_reworked = false;
            self.reply = Some(Reply::SolvedAgain);
        } else if !self.is_reworked && self.game.answers().next_back() != Some(answer) {
            self.game.play(Move::Answer(answer)).map_err(|_| Refusal::OutOfDate)?;
        }
        Ok(())
    }

    fn hint(&mut self) {
        // To hear that every digit is right counts as a hint, but only the first time.
        if self.reply == Some(Reply::NoStepLeft) {
            return;
        }
        // A puzzle that is worked again adds nothing to its record.
        if self.is_reworked || self.game.play(Move::Hint).is_ok() {
            let reply = self.next_hint();
            self.show_sheet(Some(reply));
        }
    }

    fn next_hint(&mut self) -> Reply {
        if let Some(Reply::Mistake(mistake)) = self.reply.take() {
            mistake.erase_from(&mut self.sheet);
            return Reply::Erased(mistake);
        }
        let puzzle = self.game.puzzle();
        let mut unproven = None;
        for mistake in Mistake::all(puzzle, &self.sheet) {
            let Mistake::Unproven(cell) = mistake else { return Reply::Mistake(mistake) };
            unproven = unproven.or(Some(cell));
        }
        let mut steps = solver::solution_steps(puzzle).into_iter();
        let Some(step) = steps.find(|step| !self.sheet.shows(step)) else {
            return Reply::NoStepLeft;
        };
        self.sheet.write_down(&step);
        Reply::Step { step: Box::new(step), unproven }
    }

    fn give_up(&mut self, step: RestartStep<()>) {
        if self.giving_up.take(step, (), true).is_some() && self.game.play(Move::GiveUp).is_ok() {
            self.show_sheet(None);
        }
    }
}
