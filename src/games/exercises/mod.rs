//! The three games as programs to write in Python, a function at a time.
//!
//! `python/` judges the programs and holds what the steps say. This is the rest of an exercise's
//! page, with no browser: what is asked of Python, and what becomes of its answers.

mod board;
mod exercise;
mod lesson;
mod messages;
mod program;
mod session;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub(crate) use exercise::Exercise;
pub(crate) use lesson::{Algorithm, Lesson, Step};
pub(crate) use messages::{Case, Event, Request, StepResult, Task, Verdict};
pub(crate) use program::{FileError, MAX_CHARACTERS, imports_numpy, is_too_long, program_in_file};
pub(crate) use session::{Action, Command, Python, Session, Trouble};
