//! What the page of a puzzle does.

use derive_more::From;

use super::{PuzzleGame, sheet::Sheet};
use crate::{
    games::{
        Cell, Change, Edit, Entry, Input, Playable, Refusal, Restart, RestartStep, Saveable, Start,
    },
    rules::{
        Chance,
        entry::phone_number,
        phone::{Conflict, Length},
        puzzle::{Game, Id, Move},
    },
    solver,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) game: Game,
    pub(crate) sheet: Sheet,
    pub(crate) entry: Entry,
    pub(crate) news: Option<News>,
    pub(crate) restart: Restart<()>,
    /// The player has asked for another puzzle, and this one is done with.
    pub(crate) is_left: bool,
    /// The sheet before each change to it in this visit, oldest first.
    earlier: Vec<Sheet>,
}

/// What the page has to say of the last move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    Step(solver::Step),
    /// A hint was asked for, and the tiles already hold the solution.
    NoStepLeft,
    /// The answer was wrong, and this row says so.
    Wrong(Conflict),
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    Cross(Cell),
    /// Crosses out all that a single mark rules out. It is copying and not reasoning, so no help.
    CopyMarks,
    /// Writes down the first step that the sheet does not show yet.
    Hint,
    Undo,
    #[from]
    Restart(RestartStep<()>),
}

impl Playable for State {
    type Game = PuzzleGame;
    type Action = Action;

    fn open(given: Option<PuzzleGame>, _: Start, _: &mut dyn Chance) -> Self {
        Self::on(given.unwrap_or_else(|| PuzzleGame::numbered(Id::FIRST)))
    }

    fn update(&mut self, action: Action, _: &mut dyn Chance) -> Change<PuzzleGame> {
        let (before, is_undo) = (self.played(), action == Action::Undo);
        match action {
            Action::Restart(step) => self.leave(step),
            _ if self.game.status().is_over() => {}
            Action::Input(Input::Edit(edit)) => self.edit(edit),
            Action::Input(Input::Enter) => {
                let answered = self.answer();
                let _: Change<()> = self.entry.pressed(answered);
            }
            Action::Cross(cell) => self.sheet.notes.toggle(cell),
            Action::CopyMarks => self.rewrite(self.with_marks(), None),
            Action::Hint => self.hint(),
            Action::Undo => {
                if let Some(sheet) = self.earlier.pop() {
                    self.rewrite(sheet, None);
                }
            }
        }
        if self.sheet != before.sheet && !is_undo {
            self.earlier.push(before.sheet);
        }
        if self.played() == before { Change::None } else { Change::Moved }
    }

    fn follow(&mut self, game: PuzzleGame) {
        *self = Self::on(game);
    }

    fn game(&self) -> Option<PuzzleGame> {
        Some(self.played())
    }
}

impl State {
    fn on(PuzzleGame { game, sheet }: PuzzleGame) -> Self {
        let mut state = Self {
            game,
            sheet,
            entry: Entry::default(),
            news: None,
            restart: Restart::default(),
            is_left: false,
            earlier: Vec::new(),
        };
        state.rewrite(sheet, None);
        state
    }

    pub(crate) fn id(&self) -> Id {
        self.game.puzzle().id()
    }

    pub(crate) fn length(&self) -> Length {
        self.id().grade().length()
    }

    /// Whether this is the puzzle that walks a newcomer through the marks.
    pub(crate) fn is_walk_through(&self) -> bool {
        self.id() == Id::FIRST && self.game.allows_hints()
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn has_marks_to_copy(&self) -> bool {
        self.with_marks() != self.sheet
    }

    /// The step that a hint has just explained.
    pub(crate) fn step(&self) -> Option<&solver::Step> {
        match self.news.as_ref()? {
            News::Step(step) => Some(step),
            News::NoStepLeft | News::Wrong(_) => None,
        }
    }

    /// Whether the answer just given breaks the row at `index`, as the page says.
    pub(crate) fn blames(&self, index: usize) -> bool {
        matches!(self.news, Some(News::Wrong(conflict)) if conflict.row() == index)
    }

    fn played(&self) -> PuzzleGame {
        let sheet = if self.game.status().is_over() { Sheet::default() } else { self.sheet };
        PuzzleGame { game: self.game.clone(), sheet }
    }

    fn with_marks(&self) -> Sheet {
        let mut sheet = self.sheet;
        solver::mark_steps(self.game.puzzle().rows()).for_each(|step| sheet.take(&step));
        sheet
    }

    fn edit(&mut self, edit: Edit) {
        let before = self.sheet;
        let _: Change<()> = self.entry.edit_tiles(edit, self.length());
        self.sheet.write(self.entry.draft(self.length()).tiles);
        if self.sheet != before {
            self.news = None;
        }
    }

    /// Replaces the sheet, and leaves the cursor on its first blank tile.
    fn rewrite(&mut self, sheet: Sheet, news: Option<News>) {
        (self.sheet, self.news) = (sheet, news);
        self.entry.set(&sheet.text());
        if sheet.first_blank() < sheet.text().len() {
            let _: Change<()> =
                self.entry.edit_tiles(Edit::GoTo(sheet.first_blank()), self.length());
        }
    }

    /// A wrong answer stays on the tiles, to be mended. Given twice running, it counts once.
    fn answer(&mut self) -> Result<(), Refusal> {
        let answer = phone_number(&self.entry.tiles_text(self.length())?, self.length())?;
        if self.game.answers().next_back() != Some(answer) {
            self.game.play(Move::Answer(answer)).map_err(|_| Refusal::OutOfDate)?;
        }
        self.news = self.game.puzzle().broken_by(answer).map(News::Wrong);
        Ok(())
    }

    fn hint(&mut self) {
        // Even to hear that nothing is left is help.
        if self.news == Some(News::NoStepLeft) || self.game.play(Move::Hint).is_err() {
            return;
        }
        let (steps, mut sheet) = (solver::solution_steps(self.game.puzzle()), self.sheet);
        let next = steps.into_iter().find(|step| !sheet.shows(step));
        if let Some(step) = &next {
            sheet.take(step);
        }
        self.rewrite(sheet, Some(next.map_or(News::NoStepLeft, News::Step)));
    }

    fn leave(&mut self, step: RestartStep<()>) {
        let is_under_way = self.played().is_resumable();
        if self.restart.take(step, (), is_under_way).is_some() {
            self.is_left = !is_under_way || self.game.play(Move::GiveUp).is_ok();
        }
    }
}
