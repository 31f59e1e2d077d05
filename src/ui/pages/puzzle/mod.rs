//! Puzzles: the ladder, the page of each, and worksheets.

mod board;
mod ending;
mod ladder;
mod message;
mod page;
mod replay;
mod solution;
#[cfg(test)]
mod tests;
mod today;
mod worksheet;

pub(super) use ladder::LadderPage;
pub(super) use page::PuzzlePage;
pub(super) use replay::replay;
pub(super) use today::TodaysPuzzle;
pub(super) use worksheet::Worksheet;
