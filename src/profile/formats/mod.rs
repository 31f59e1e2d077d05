//! The second layer: how the types of `data` are written as JSON, in storage and in files.
//!
//! Each type has a form, which is a plain struct with serde's derives. Reading checks a form before
//! it makes a value, so stored text can never put an impossible value into the app. What earlier
//! releases wrote differently is read in `older`, which returns today's types.

mod backup_file;
mod challenge;
mod dealt;
mod endings;
mod file_text;
mod format;
mod game;
mod older;
mod origin;
mod players;
mod program;

pub(crate) use backup_file::{BackupReader, ImportError, MAX_ENTRIES, is_backup, write_backup};
pub(crate) use dealt::has_fixed_secret;
pub(crate) use file_text::{FileText, MAX_FILE_BYTES};
pub(crate) use format::Format;
pub(crate) use game::{StoredRecord, read_stored_record, stored_record_form};
pub(crate) use older::{LocalPlayers, Version1Game, Version2Player, Version3Declaration};
