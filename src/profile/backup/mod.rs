//! The export file: a whole backup of one player or of everyone.

mod import;
mod merge;
mod read;
mod write;

pub(crate) use import::{Import, ImportReport};
pub(super) use merge::Merge;
pub(crate) use merge::Merged;
pub(crate) use read::{FileText, ImportError, MAX_ENTRIES, MAX_FILE_BYTES};
pub(crate) use write::{LastBackup, export, note_backup, owner};

const FORMAT: &str = "devinettes";
