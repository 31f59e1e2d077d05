//! The export file, a whole backup of one player or of everyone, and merging one in.

mod import;
mod merge;
mod read;
mod report;
mod write;

pub(crate) use import::Import;
pub(super) use merge::{Arrival, Merge};
pub(crate) use read::{FileText, ImportError, MAX_ENTRIES, MAX_FILE_BYTES};
pub(crate) use report::{ImportReport, Merged};
pub(crate) use write::{LastBackup, Scope, export, note_backup, owner};

const FORMAT: &str = "devinettes";
