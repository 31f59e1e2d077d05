//! The solver's turn in a game: the next step of a hint, or the computer's reply.

use super::{propose, suggest};
use crate::rules::phone::{Clue, ComputerGame, ComputerStatus, Game, Move, MoveError};

/// What asking for a hint does: a fact, then a guess, then nothing until the next try.
pub(crate) fn next_hint(game: &Game) -> Option<Move> {
    match game.suggestion() {
        Some(_) => None,
        None if game.shows_fact() => suggest(game.settings(), &game.rows()).map(Move::Suggestion),
        None => Some(Move::Fact),
    }
}

/// Takes the player's `marks`, if any are due, and proposes a number unless it is found or none fits.
pub(crate) fn reply(game: &mut ComputerGame, marks: Option<Clue>) -> Result<(), MoveError> {
    if let Some(marks) = marks
        && let ComputerStatus::Found(_) = game.answer(marks)?
    {
        return Ok(());
    }
    propose(game.rule(), game.length(), game.rows()).map_or(Ok(()), |guess| game.propose(guess))
}
