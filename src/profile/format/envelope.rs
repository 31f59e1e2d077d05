//! The version that wraps every stored value and every file. It is read before anything else.

use serde_json::value::RawValue;

use super::Fields;
use crate::profile::{Fault, ImportError};

pub(in crate::profile) const VERSION: i64 = 1;
pub(in crate::profile) const FILE_FORMAT: &str = "devinettes";

pub(in crate::profile) fn wrap(json: &str) -> String {
    format!(r#"{{"version":{VERSION},"data":{json}}}"#)
}

/// The JSON inside a stored value.
pub(in crate::profile) fn unwrap(text: &str) -> Result<&str, Fault> {
    let envelope = Fields::parse(text).map_err(|_| Fault::Damaged)?;
    match (envelope.number("version"), envelope.json("data")) {
        (Some(version), _) if version > VERSION => Err(Fault::Newer),
        (Some(VERSION), Some(data)) => Ok(data),
        _ => Err(Fault::Damaged),
    }
}

/// The JSON of each record of an export file.
pub(in crate::profile) fn records_of_file(text: &str) -> Result<Vec<&str>, ImportError> {
    let envelope = Fields::parse(text).map_err(|error| match error {
        _ if error.is_eof() => ImportError::CutShort,
        // `serde_json` calls a number that stops at its sign invalid, and not unfinished.
        _ if text.starts_with('{') && text.ends_with('-') => ImportError::CutShort,
        _ if error.is_data() => ImportError::NotAnExport,
        _ => ImportError::NotJson,
    })?;
    match (envelope.number("version"), envelope.json("records")) {
        _ if envelope.text("format").as_deref() != Some(FILE_FORMAT) => {
            Err(ImportError::NotAnExport)
        }
        (Some(version), _) if version > VERSION => Err(ImportError::Newer),
        (Some(VERSION), Some(records)) => {
            let records: Vec<&RawValue> =
                serde_json::from_str(records).map_err(|_| ImportError::NotAnExport)?;
            Ok(records.into_iter().map(RawValue::get).collect())
        }
        _ => Err(ImportError::NotAnExport),
    }
}
