//! The export file: a whole backup of one player or of everyone.

mod import;
mod read;
mod write;

pub(crate) use import::{Import, ImportReport};
pub(crate) use read::{FileText, ImportError, MAX_ENTRIES, MAX_FILE_BYTES};
pub(crate) use write::{LastBackup, export, note_backup, owner};

const FORMAT: &str = "devinettes";
