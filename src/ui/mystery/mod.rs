//! The mystery number's pages, and the parts that the campaign borrows from them.

mod computer;
mod halving;
mod line;
mod options;
mod page;
mod round;

pub(super) use computer::MysteryComputerPage;
pub(super) use line::number_line;
pub(super) use page::MysteryPage;
pub(super) use round::{board, guesses, keypad, news, revealed, tries};
