//! The phone number, with the computer guessing.

mod board;
mod check;
mod page;

pub(super) use page::PhoneComputerPage;
