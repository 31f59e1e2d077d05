//! A puzzle's game, with what the player has written on it.

use super::sheet::Sheet;
use crate::{
    games::{Kind, Overview, Slot, Summary},
    rules::puzzle::Game,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleGame {
    pub(crate) game: Game,
    /// Blank once the game is over: a record has no use for it.
    pub(crate) sheet: Sheet,
}

impl From<Game> for PuzzleGame {
    fn from(game: Game) -> Self {
        Self { game, sheet: Sheet::default() }
    }
}

impl Overview for PuzzleGame {
    fn slot(&self) -> Slot {
        Slot::Puzzle(self.game.puzzle().id())
    }

    fn is_resumable(&self) -> bool {
        let is_begun = !self.game.moves().is_empty() || self.sheet != Sheet::default();
        is_begun && !self.game.status().is_over()
    }

    fn move_count(&self) -> usize {
        self.game.moves().len()
    }

    fn summary(&self) -> Option<Summary> {
        let (kind, game) = (Kind::Puzzle(self.game.puzzle().id().grade()), &self.game);
        let summary = Summary::of_secret(kind, game.status(), game.answers().count())?;
        Some(Summary { used_help: game.hints_used() > 0, ..summary })
    }
}
