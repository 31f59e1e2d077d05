//! One game for a whole class: its code, what pupils hand in, and what the teacher reads.
//!
//! People keep codes and hand-ins in links, so a released format never changes. The formats are
//! described in `docs/challenges.md`.

mod chat;
mod class_list;
mod code;
mod code_error;
mod csv;
mod deal;
mod definition;
mod form;
mod friend;
mod hand_in;
mod histogram;
mod invitation;
mod letters;
mod matching;
mod order;
mod pasted_list;
mod pupil;
mod qr;
mod row;
mod spelling;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod title;

pub(crate) use chat::{ChatError, MAX_CHAT_LENGTH, hand_ins_of_chat};
pub(crate) use class_list::{ClassList, ListError};
pub(crate) use code_error::CodeError;
pub(crate) use csv::{BYTE_ORDER_MARK, csv, tab_separated, text_cell};
pub(crate) use deal::Deal;
pub(crate) use definition::{Challenge, Dealing};
pub(crate) use form::{ChallengeForm, FormError};
pub(crate) use friend::{FriendLink, Rival, SentNumber};
pub(crate) use hand_in::HandIn;
pub(crate) use histogram::{Bar, Histogram};
pub(crate) use invitation::Invitation;
pub(crate) use order::{Column, Order};
pub(crate) use pasted_list::PastedList;
pub(crate) use pupil::{Assignment, Pupil, PupilGame};
pub(crate) use qr::Qr;
pub(crate) use row::ClassRow;
pub(crate) use spelling::plain_words;
pub(crate) use table::{Line, Table};
pub(crate) use tally::Tally;
pub(crate) use title::Title;
