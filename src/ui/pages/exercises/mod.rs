//! The three games as programs to write in Python: their list, and a page for each.

mod board;
mod console;
mod downloads;
mod editor;
mod list;
mod page;
mod results;
mod steps;
#[cfg(test)]
mod tests;
mod use_program;
mod use_python;
mod verdict;
mod watch;
mod workbench;

pub(super) use list::ExercisesPage;
pub(super) use page::ExercisePage;
