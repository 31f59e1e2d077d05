//! Exporting a backup, and importing one.

mod export;
mod import;
mod report;

pub(crate) use export::{LastBackup, Scope, export, note_backup, owner};
pub(crate) use import::Import;
pub(crate) use report::{ImportReport, Merged};

pub(crate) use crate::profile::formats::{
    FileText, ImportError, MAX_ENTRIES, MAX_FILE_BYTES, is_backup,
};
