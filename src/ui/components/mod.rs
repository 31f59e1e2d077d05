//! Small components with plain properties. They know no game.

mod button;
mod choice;
mod dialog;
mod entry_field;
mod field;
mod fold;
mod form;
mod histogram;
mod icon;
mod import_button;
mod keypad;
mod later;
mod message;
mod pager;
mod picker;
mod qr;
mod tries;

pub(super) use button::{Button, Look};
pub(super) use choice::{Choice, Choices, Toggle};
pub(super) use dialog::{Dialog, Question};
pub(super) use entry_field::entry_field;
pub(super) use field::{NumberField, text_of};
pub(super) use fold::fold;
pub(super) use form::Form;
pub(super) use histogram::{histogram, histogram_with_current};
pub(super) use icon::Icon;
pub(super) use import_button::import_button;
pub(super) use keypad::{Keypad, KnownKey};
pub(super) use later::{InSecondPart, Later, SecondPart, waiting};
pub(super) use message::Message;
pub(super) use pager::{page_of, pager};
pub(super) use picker::Picker;
pub(super) use qr::qr_code;
pub(super) use tries::{hearts, tries_left};
