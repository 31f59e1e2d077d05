//! Puzzles: the ladder, and the page of each.

mod board;
mod ladder;
mod page;
mod replay;
mod solution;
#[cfg(test)]
mod tests;

pub(super) use ladder::{LadderPage, PuzzlesCard, WalkThroughOffer};
pub(super) use page::PuzzlePage;
pub(super) use replay::replay;
