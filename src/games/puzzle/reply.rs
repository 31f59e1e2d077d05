//! What a puzzle's page says in reply to a move.

use super::Mistake;
use crate::{
    games::Cell,
    rules::phone::{Conflict, Meaning},
    solver::Step,
};

/// The answer to the player's last move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// A hint has written this step down.
    Step {
        step: Box<Step>,
        /// A wrong digit on the tiles, which nothing on the sheet can refute yet.
        unproven: Option<Cell>,
    },
    /// This mistake is pointed out, and is still on the sheet.
    Mistake(Mistake),
    /// A hint has taken back the mistake that was pointed out.
    Erased(Mistake),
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
