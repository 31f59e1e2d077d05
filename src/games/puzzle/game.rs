//! A puzzle's game, with what the player has written on it.

use super::sheet::Sheet;
use crate::{
    games::{self, Method, Recordable, RoundSummary, Summary},
    rules::puzzle::{Game, Grade, Id},
    solver,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Settings {
    pub(crate) grade: Grade,
    pub(crate) hints: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { grade: Grade::One, hints: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleGame {
    pub(crate) game: Game,
    /// Blank while there is nothing to solve: a record has no use for it.
    pub(crate) sheet: Sheet,
    /// The game is over, and its puzzle is being worked again. That adds no move to it.
    pub(crate) is_reworked: bool,
}

impl From<Game> for PuzzleGame {
    fn from(game: Game) -> Self {
        Self { game, sheet: Sheet::default(), is_reworked: false }
    }
}

impl PuzzleGame {
    /// The puzzle `id`, not yet begun. It takes a while to make.
    pub(crate) fn numbered(id: Id) -> Self {
        Game::new(solver::puzzle(id)).into()
    }
}

impl Recordable for PuzzleGame {
    fn summary(&self) -> Summary {
        const A_FEW_SLIPS: usize = 3;
        let game = &self.game;
        let settings = Settings { grade: game.puzzle().id().grade(), hints: game.allows_hints() };
        let round = RoundSummary { status: game.status(), guesses: game.answers().count() };
        let summary = Summary::of_round(games::Settings::Puzzle(settings), round, A_FEW_SLIPS);
        Summary { used_help: game.hints_used() > 0, ..summary }
    }

    /// A puzzle is solved before it is answered, so its answers say nothing of the method.
    fn method(&self) -> Method {
        Method::default()
    }
}
