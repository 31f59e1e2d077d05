//! The phone number, with the player guessing. The other phone pages share its parts.

mod card;
mod draft;
mod ending;
mod first_clue;
mod friend;
mod help;
mod hint;
mod notes;
mod options;
mod pad;
mod page;
mod replay;
mod reply;
mod review;
mod rows;
mod sharing;

pub(super) use card::PhoneCard;
pub(super) use draft::DraftRow;
pub(super) use first_clue::FirstClue;
pub(super) use friend::SendToAFriend;
pub(super) use help::{PhoneHelp, legend, marks_help};
pub(super) use hint::{Advice, SuggestionSearch, reason};
pub(super) use notes::{NotesGrid, PhoneNotes};
pub(super) use options::{Fields, PhoneOptions, settings_fields};
pub(super) use page::{PhonePage, on_to_a_drawn_number};
pub(super) use replay::replay;
pub(super) use review::Review;
pub(super) use rows::{
    PlayedRow, length_class, numbers_left, played_rows, rule_name, sample_row, tile, tiles,
};
