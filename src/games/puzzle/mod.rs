//! Puzzles: given rows that leave one number, a grid to reason on, and a ladder of six grades.

mod game;
mod highlights;
mod ladder;
mod lesson;
mod link;
mod mistake;
mod reply;
mod saved;
mod sheet;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use game::{PuzzleGame, Settings};
pub(crate) use ladder::{Finish, Ladder};
pub(crate) use lesson::{Lesson, Task};
pub(crate) use mistake::Mistake;
pub(crate) use reply::Reply;
pub(crate) use sheet::Sheet;
pub(crate) use state::{Action, State};
