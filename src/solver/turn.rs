//! The solver's turn in a game: the computer's reply.

use super::propose;
use crate::rules::phone::{Clue, ComputerGame, ComputerStatus, MoveError};

/// Takes the player's `marks`, if any are due, and proposes a number unless it is found or none fits.
pub(crate) fn reply(game: &mut ComputerGame, marks: Option<Clue>) -> Result<(), MoveError> {
    if let Some(marks) = marks
        && let ComputerStatus::Found(_) = game.answer(marks)?
    {
        return Ok(());
    }
    propose(game.rule(), game.length(), game.rows()).map_or(Ok(()), |guess| game.propose(guess))
}
