//! Checking a file as a whole, before any of its games is read.

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{error::Category, value::RawValue};

use super::FORMAT;
use crate::store::{VERSION, Whole};

pub(crate) const MAX_FILE_BYTES: u64 = 20_000_000;
/// In each list of a file. A browser's storage holds fewer than half as many.
pub(crate) const MAX_ENTRIES: usize = 100_000;
/// Bounds the moves of one game: this is over 16,000 of the longest guesses.
const MAX_ENTRY_BYTES: usize = 200_000;

/// Why a file was refused whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    Unreadable,
    Empty,
    TooLarge,
    TooManyGames,
    NotUtf8,
    NotJson,
    CutShort,
    NotAnExport,
    Newer,
}

/// A file as the browser decodes it, which puts U+FFFD for what is in no Unicode encoding.
pub(crate) struct FileText {
    pub(crate) text: String,
    pub(crate) bytes: u64,
}

impl FileText {
    /// A name may hold a U+FFFD of its own, but only one that was put in makes the text grow.
    fn has_lost_letters(&self) -> bool {
        self.text.contains(char::REPLACEMENT_CHARACTER) && self.text.len() as u64 > self.bytes
    }
}

/// The top of a file. Its lists wait until its version is known.
#[derive(Deserialize)]
struct File<'a> {
    format: String,
    version: Whole,
    #[serde(borrow)]
    players: Option<&'a RawValue>,
    #[serde(borrow)]
    joins: Option<&'a RawValue>,
    #[serde(borrow)]
    ended: Option<&'a RawValue>,
    #[serde(borrow)]
    challenges: Option<&'a RawValue>,
    #[serde(borrow)]
    games: Option<&'a RawValue>,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

/// The entries of a file, each still to be read on its own: an impossible one spares the others.
pub(super) struct Contents<'a> {
    pub(super) players: Vec<&'a RawValue>,
    pub(super) joins: Vec<&'a RawValue>,
    pub(super) ended: Vec<&'a RawValue>,
    pub(super) challenges: Vec<&'a RawValue>,
    pub(super) games: Vec<&'a RawValue>,
    pub(super) records: Vec<&'a RawValue>,
}

pub(super) fn contents(read: &FileText) -> Result<Contents<'_>, ImportError> {
    let text = &read.text;
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let file: File = serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof => ImportError::CutShort,
        // `serde_json` calls a number that stops at its sign invalid, and not unfinished.
        Category::Syntax if text.starts_with('{') && text.ends_with('-') => ImportError::CutShort,
        Category::Data => ImportError::NotAnExport,
        Category::Syntax | Category::Io => ImportError::NotJson,
    })?;
    match file.version.get() {
        _ if file.format != FORMAT => Err(ImportError::NotAnExport),
        Some(version) if version > VERSION => Err(ImportError::Newer),
        _ if read.has_lost_letters() => Err(ImportError::NotUtf8),
        Some(1..) if file.records.is_some() => Ok(Contents {
            players: list(file.players)?,
            joins: list(file.joins)?,
            ended: list(file.ended)?,
            challenges: list(file.challenges)?,
            games: list(file.games)?,
            records: list(file.records)?,
        }),
        _ => Err(ImportError::NotAnExport),
    }
}

pub(super) fn entry<T: DeserializeOwned>(json: &RawValue) -> Option<T> {
    serde_json::from_str(Some(json.get()).filter(|json| json.len() <= MAX_ENTRY_BYTES)?).ok()
}

fn list(json: Option<&RawValue>) -> Result<Vec<&RawValue>, ImportError> {
    let json = json.map_or("[]", RawValue::get);
    // Counted first, which takes no memory.
    let counted: Vec<IgnoredAny> =
        serde_json::from_str(json).map_err(|_| ImportError::NotAnExport)?;
    if counted.len() > MAX_ENTRIES {
        return Err(ImportError::TooManyGames);
    }
    serde_json::from_str(json).map_err(|_| ImportError::NotAnExport)
}
