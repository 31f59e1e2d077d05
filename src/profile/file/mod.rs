//! The export file: a whole backup of one player or of everyone.

mod decode;
mod import;
mod read;
mod write;

pub(crate) use decode::decode;
pub(crate) use import::{Import, ImportReport};
pub(crate) use read::{ImportError, MAX_ENTRIES, MAX_FILE_BYTES};
pub(crate) use write::{LastBackup, export, note_backup, owner};

const FORMAT: &str = "devinettes";
