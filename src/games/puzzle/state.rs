//! What the page of a puzzle does.

use derive_more::From;

use super::{Lesson, PuzzleGame, Sheet, sheet::Tiles};
use crate::{
    games::{Cell, Change, Edit, Entry, Input, Playable, Refusal, Restart, RestartStep, Start},
    rules::{
        Chance, Status,
        entry::phone_number,
        phone::{Conflict, Length, Meaning},
        puzzle::{Game, Id, Move},
    },
    solver::{self, Reason, Step},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) game: Game,
    pub(crate) sheet: Sheet,
    pub(crate) is_reworked: bool,
    pub(crate) entry: Entry,
    pub(crate) news: Option<News>,
    /// The question before giving up.
    pub(crate) giving_up: Restart<()>,
    /// The sheet before each change to it in this visit, oldest first.
    pub(crate) earlier: Vec<Sheet>,
}

/// What the page has to say of the last move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    /// A hint has written this step down.
    Step(Step),
    /// A hint has found a mistake, which this step goes against, and has left it there.
    Mistake(Step),
    /// The next hint has taken that mistake back.
    Erased(Step),
    /// A hint was asked for, and the tiles already hold the solution.
    NoStepLeft,
    /// The answer was wrong, and this row says so.
    Wrong(Conflict),
    /// The tile in this row and place was tapped, and this is why it has its mark.
    Tile {
        row: usize,
        place: usize,
        meaning: Meaning,
    },
    SolvedAgain,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    #[from]
    Input(Input),
    Cross(Cell),
    Explain {
        row: usize,
        place: usize,
    },
    /// Crosses out all that a single mark rules out. It is copying and not reasoning, so no help.
    CopyMarks,
    /// Points out a mistake, or else writes down the first step that the sheet does not show.
    Hint,
    /// Leaves a hint, for the lesson's next task.
    Continue,
    Undo,
    /// Hands back what could be undone when the page was left.
    Recall(Vec<Sheet>),
    /// Blanks the sheet, which can be undone. A finished puzzle opens again.
    Clear,
    #[from]
    GiveUp(RestartStep<()>),
}

impl Playable for State {
    type Game = PuzzleGame;
    type Action = Action;

    fn open(given: Option<PuzzleGame>, _: Start, _: &mut dyn Chance) -> Self {
        Self::on(given.unwrap_or_else(|| PuzzleGame::numbered(Id::FIRST)))
    }

    fn update(&mut self, action: Action, _: &mut dyn Chance) -> Change<PuzzleGame> {
        let (before, sheet, is_undo) = (self.played(), self.sheet, action == Action::Undo);
        let was_over = self.status().is_over();
        match action {
            Action::Clear if was_over => {
                *self = Self::on(PuzzleGame { is_reworked: true, ..before.clone() });
            }
            _ if was_over => {}
            Action::Input(Input::Edit(edit)) => self.edit(edit),
            Action::Input(Input::Enter) => self.submit(),
            Action::Cross(cell) => {
                self.sheet.notes.toggle(cell);
                self.say(None);
            }
            Action::Explain { row, place } => self.explain(row, place),
            Action::CopyMarks => {
                let marks = solver::mark_steps(self.game.puzzle().rows());
                marks.for_each(|step| self.sheet.take(&step));
                self.show(None);
            }
            Action::Hint => self.hint(),
            Action::Continue => self.news = None,
            Action::Undo => {
                self.sheet = self.earlier.pop().unwrap_or(sheet);
                self.show(None);
            }
            Action::Recall(earlier) => self.earlier = earlier,
            Action::Clear => {
                self.sheet = Sheet::default();
                self.show(None);
            }
            Action::GiveUp(step) => self.give_up(step),
        }
        if self.sheet != sheet && !is_undo && !was_over {
            self.earlier.push(sheet);
        }
        if self.played() == before { Change::None } else { Change::Moved }
    }

    fn follow(&mut self, game: PuzzleGame) {
        *self = Self { earlier: std::mem::take(&mut self.earlier), ..Self::on(game) };
    }

    fn game(&self) -> Option<PuzzleGame> {
        Some(self.played())
    }
}

impl State {
    fn on(PuzzleGame { game, sheet, is_reworked }: PuzzleGame) -> Self {
        let (entry, giving_up, earlier) = Default::default();
        let mut state = Self { game, sheet, is_reworked, entry, news: None, giving_up, earlier };
        state.show(None);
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
        match self.news {
            _ if self.is_reworked => Status::Playing,
            Some(News::SolvedAgain) => Status::Won,
            _ => self.game.status(),
        }
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let is_taught = self.id() == Id::FIRST && self.game.allows_hints();
        (is_taught && !self.status().is_over())
            .then(|| Lesson::new(self.game.puzzle(), &self.sheet))
    }

    pub(crate) fn has_marks_to_copy(&self) -> bool {
        solver::mark_steps(self.game.puzzle().rows()).any(|step| !self.sheet.shows(&step))
    }

    /// A 0 that only means "no further copy", to be read out while the sheet is blank in the
    /// grade where that first happens.
    pub(crate) fn new_kind_of_zero(&self) -> Option<Step> {
        let is_due = self.id().grade().brings_a_new_rule() && self.sheet.is_blank();
        let mut marks = solver::mark_steps(self.game.puzzle().rows());
        marks.find(|step| is_due && matches!(step.reason, Reason::Extra { .. }))
    }

    /// The step that the message speaks of.
    pub(crate) fn step(&self) -> Option<Step> {
        match &self.news {
            _ if self.status().is_over() => None,
            Some(News::Step(step) | News::Mistake(step) | News::Erased(step)) => Some(step.clone()),
            Some(News::NoStepLeft | News::Wrong(_) | News::Tile { .. } | News::SolvedAgain) => None,
            None => self.lesson().map_or_else(|| self.new_kind_of_zero(), Lesson::into_step),
        }
    }

    /// Whether the answer just given breaks the row at `index`, as the page says.
    pub(crate) fn blames(&self, index: usize) -> bool {
        matches!(self.news, Some(News::Wrong(conflict)) if conflict.row() == index)
    }

    fn played(&self) -> PuzzleGame {
        let sheet = if self.status().is_over() { Sheet::default() } else { self.sheet };
        PuzzleGame { game: self.game.clone(), sheet, is_reworked: self.is_reworked }
    }

    /// Brings the entry into step with the sheet, and says `news`.
    fn show(&mut self, news: Option<News>) {
        let (length, Sheet { tiles, proved, .. }) = (self.length(), self.sheet);
        self.entry.show(&tiles.0[..length.get()], &proved.0);
        self.say(news);
    }

    /// Says `news`, and puts the cursor on the tile that is then to be written, if there is one.
    fn say(&mut self, news: Option<News>) {
        self.entry.forget_refusal();
        let aim = match &news {
            Some(News::Mistake(step)) if !step.fills() => Some(step.place),
            _ => self.lesson().and_then(|lesson| lesson.first_tile()),
        };
        if let Some(place) = aim {
            self.entry.point_at(place);
        }
        self.news = news;
    }

    /// A digit that the lesson asked for is proved once it is written. After a slip on that tile
    /// the cursor stays there, so that the right digit replaces it.
    fn edit(&mut self, edit: Edit) {
        let (lesson, before) = (self.lesson(), self.sheet.tiles);
        let (tile, asked) =
            (lesson.as_ref().and_then(Lesson::tile), lesson.and_then(Lesson::into_step));
        let _: Change<()> = self.entry.edit_tiles(edit, self.length());
        let draft = self.entry.draft(self.length());
        let tiles = Tiles::of(&draft.tiles);
        if tiles != self.sheet.tiles {
            (self.sheet.tiles, self.news) = (tiles, None);
        }
        let solution = self.game.puzzle().solution();
        let is_a_slip = |&place: &usize| {
            tiles.0[place] != before.0[place]
                && tiles.0[place].is_some_and(|digit| digit != solution.digits()[place])
        };
        if let Some(place) = tile.filter(is_a_slip) {
            self.entry.point_at(place);
        } else if let Some(step) =
            asked.filter(|step| !draft.overflows && step.fills() && self.sheet.shows(step))
        {
            self.sheet.take(&step);
            self.show(None);
        }
    }

    fn explain(&mut self, row: usize, place: usize) {
        let puzzle = self.game.puzzle();
        let meaning = puzzle.rows().get(row).and_then(|row| Meaning::of(puzzle.rule(), row, place));
        self.say(meaning.map(|meaning| News::Tile { row, place, meaning }));
    }

    /// A wrong answer stays on the tiles, to be mended.
    fn submit(&mut self) {
        let _: Change<()> = match self.answer() {
            Ok(()) => self.entry.pressed(Ok(())),
            refused => self.entry.submitted(refused),
        };
    }

    /// Given twice running, an answer counts once.
    fn answer(&mut self) -> Result<(), Refusal> {
        let answer = phone_number(&self.entry.tiles_text(self.length())?, self.length())?;
        self.news = self.game.puzzle().broken_by(answer).map(News::Wrong);
        if self.is_reworked && self.news.is_none() {
            (self.is_reworked, self.news) = (false, Some(News::SolvedAgain));
        } else if !self.is_reworked && self.game.answers().next_back() != Some(answer) {
            self.game.play(Move::Answer(answer)).map_err(|_| Refusal::OutOfDate)?;
        }
        Ok(())
    }

    fn hint(&mut self) {
        // Even to hear that nothing is left is help.
        if self.news == Some(News::NoStepLeft)
            || !(self.is_reworked || self.game.play(Move::Hint).is_ok())
        {
            return;
        }
        let puzzle = self.game.puzzle();
        let news = match self.sheet.mistake(puzzle) {
            Some(step) if matches!(self.news, Some(News::Mistake(_))) => {
                self.sheet.erase(&step);
                News::Erased(step)
            }
            Some(step) => News::Mistake(step),
            None => {
                let mut steps = solver::solution_steps(puzzle).into_iter();
                let next = steps.find(|step| !self.sheet.shows(step));
                next.inspect(|step| self.sheet.take(step)).map_or(News::NoStepLeft, News::Step)
            }
        };
        self.show(Some(news));
    }

    fn give_up(&mut self, step: RestartStep<()>) {
        if self.giving_up.take(step, (), true).is_some() && self.game.play(Move::GiveUp).is_ok() {
            self.show(None);
        }
    }
}
