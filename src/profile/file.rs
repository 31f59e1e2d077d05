//! The export file, and merging one in.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{error::Category, value::RawValue};

use super::{Id, Profile, Record};
use crate::store::{VERSION, Whole};

pub(crate) const MAX_FILE_BYTES: u64 = 20_000_000;
const FORMAT: &str = "devinettes";

/// Why a file was refused whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    Unreadable,
    Empty,
    TooLarge,
    NotUtf8,
    NotJson,
    CutShort,
    NotAnExport,
    Newer,
    NoRoom,
}

/// What became of a file's records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    pub(crate) known: usize,
    pub(crate) left_out: usize,
}

/// What became of the files of one import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportReport {
    pub(crate) merged: Option<Imported>,
    /// How many files were refused, and why the last one was.
    pub(crate) refused: Option<(usize, ImportError)>,
}

impl ImportReport {
    pub(crate) fn add(&mut self, file: Result<Imported, ImportError>) {
        match file {
            Ok(Imported { added, known, left_out }) => {
                let total = self.merged.get_or_insert_default();
                total.added += added;
                total.known += known;
                total.left_out += left_out;
            }
            Err(error) => self.refused = Some((self.refused.map_or(0, |(n, _)| n) + 1, error)),
        }
    }
}

/// The top of a file. The records wait until its version is known.
#[derive(Deserialize)]
struct File<'a> {
    format: String,
    version: Whole,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

fn json(record: &Record) -> String {
    // Only a map whose keys are not strings fails, and a record has none.
    serde_json::to_string(record).unwrap_or_default()
}

/// Every record as a JSON file, a line each.
pub(crate) fn export(profile: &Profile) -> String {
    let lines: Vec<_> = profile.history().records().iter().map(|record| json(record)).collect();
    let records = lines.join(",\n");
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"records\":[\n{records}\n]}}\n")
}

/// Adds a file's records to those here: all of them, or none.
pub(crate) fn import(profile: &Profile, text: &str) -> Result<Imported, ImportError> {
    let written = records_of(text)?;
    let mut imported = Imported { left_out: written.len(), ..Imported::default() };
    let mut changed: HashMap<Id, Record> = HashMap::new();
    for record in written.iter().filter_map(|json| serde_json::from_str::<Record>(json.get()).ok())
    {
        imported.left_out -= 1;
        let rival =
            changed.get(&record.id).cloned().or_else(|| profile.read_record(&record.id.key()));
        *(if rival.is_some() { &mut imported.known } else { &mut imported.added }) += 1;
        if rival.is_none_or(|rival| prevails(&record, &rival)) {
            changed.insert(record.id.clone(), record);
        }
    }
    let entries: Vec<_> = changed.into_iter().map(|(id, record)| (id.key(), record)).collect();
    profile.forget_history();
    profile.store.rewrite_all(&entries).map_err(|_| ImportError::NoRoom)?;
    Ok(imported)
}

/// Settles two versions of one id by a fixed order, so that the order of imports does not matter.
fn prevails(record: &Record, rival: &Record) -> bool {
    record != rival && (record.ended, json(record)) < (rival.ended, json(rival))
}

fn records_of(text: &str) -> Result<Vec<&RawValue>, ImportError> {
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
    match (file.version.get(), file.records) {
        _ if file.format != FORMAT => Err(ImportError::NotAnExport),
        (Some(version), _) if version > VERSION => Err(ImportError::Newer),
        // It stands for each byte that the browser could not decode.
        _ if text.contains(char::REPLACEMENT_CHARACTER) => Err(ImportError::NotUtf8),
        (Some(1..), Some(records)) => {
            serde_json::from_str(records.get()).map_err(|_| ImportError::NotAnExport)
        }
        _ => Err(ImportError::NotAnExport),
    }
}
