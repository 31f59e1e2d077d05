//! The mystery number, with the player guessing. The campaign and the computer's page share its parts.

mod board;
mod halving;
mod options;
mod page;
mod replay;

pub(super) use board::{
    Guesses, NumberLine, NumberPad, line_and_guesses, news, revealed, tries_left,
};
pub(super) use halving::Halving;
pub(super) use options::MysteryOptions;
pub(super) use page::MysteryPage;
pub(super) use replay::replay;
