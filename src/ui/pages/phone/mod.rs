//! The phone number, with the player guessing. The other phone pages share its parts.

mod help;
mod hint;
mod options;
mod page;
mod review;
mod rows;
mod sharing;

pub(super) use help::Help;
pub(super) use options::{Fields, PhoneOptions, SettingsFields};
pub(super) use page::{PhoneGameView, PhonePage, on_to_a_drawn_number, use_phone};
pub(super) use rows::{PlayedRow, numbers_left, sample_row, tile, tiles};
pub(super) use sharing::Sharing;
