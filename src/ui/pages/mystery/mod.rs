//! The mystery number, with the player guessing. The campaign and the computer's page share its parts.

mod board;
mod halving;
mod options;
mod page;
mod replay;
#[cfg(test)]
mod tests;

pub(super) use board::{
    clue_name, guesses, line_and_guesses, number_line, number_pad, reply, revealed, tries,
};
pub(super) use options::MysteryOptions;
pub(super) use page::MysteryPage;
pub(super) use replay::replay;
