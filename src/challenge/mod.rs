//! One game for a whole class: its code, what pupils hand in, and what the teacher reads.
//!
//! Codes and hand-ins live on in links, so their forms, in `docs/challenges.md`, never change.

mod bits;
mod chat;
mod code;
mod csv;
mod definition;
mod game;
mod hand_in;
mod histogram;
mod invitation;
mod moves;
mod qr;
mod table;
#[cfg(test)]
mod tests;
mod title;

pub(crate) use chat::{ChatTooLong, MAX_CHAT_LENGTH, hand_ins_of_chat};
pub(crate) use csv::csv;
pub(crate) use definition::{Challenge, Secret, Settings};
pub(crate) use game::{Game, Tally};
pub(crate) use hand_in::HandIn;
pub(crate) use histogram::{Bar, Histogram};
pub(crate) use invitation::Invitation;
pub(crate) use qr::Qr;
pub(crate) use table::{Column, Entry, Order, Row};
pub(crate) use title::Title;
