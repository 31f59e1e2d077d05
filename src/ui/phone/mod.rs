//! The phone number's pages: the player guesses, the computer guesses, and setting a challenge.

mod aside;
mod board;
mod calendar;
mod challenge;
mod computer;
mod help;
mod options;
mod page;
mod position;
mod review;
mod sharing;

pub(super) use board::sample_row;
pub(super) use challenge::ChallengePage;
pub(super) use computer::PhoneComputerPage;
pub(super) use page::PhonePage;
