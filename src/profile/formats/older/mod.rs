//! Readers for what formats 1, 2 and 3 wrote differently from today. They return today's types.
//!
//! The only other code that knows of those formats is `repository/migration.rs`, which has the
//! storage keys that they used.

mod declaration;
mod games;
mod joins;
mod names;

pub(crate) use declaration::Version3Declaration;
pub(super) use games::{read_saved_game, read_slot_games};
pub(crate) use joins::Version2Player;
pub(super) use joins::joins_in;
pub(crate) use names::{LocalPlayers, Version1Game};
pub(super) use names::{OlderRecords, read_stored_record};
