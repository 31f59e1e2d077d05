//! The version that wraps every stored value and every file. It is read before anything else.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::profile::{Fault, ImportError};

pub(in crate::profile) const VERSION: i64 = 1;
pub(in crate::profile) const FILE_FORMAT: &str = "devinettes";

/// A stored value has `data`; a file has `format` and `records`. A later version may put anything
/// in them, so they stay unparsed until the version is known.
#[derive(Deserialize)]
struct Envelope<'a> {
    format: Option<String>,
    version: i64,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

pub(in crate::profile) fn wrap(json: &str) -> String {
    format!(r#"{{"version":{VERSION},"data":{json}}}"#)
}

/// The JSON inside a stored value.
pub(in crate::profile) fn unwrap(text: &str) -> Result<&str, Fault> {
    match serde_json::from_str(text) {
        Ok(Envelope { version, .. }) if version > VERSION => Err(Fault::Newer),
        Ok(Envelope { version: VERSION, data: Some(data), .. }) => Ok(data.get()),
        _ => Err(Fault::Damaged),
    }
}

/// The JSON of each record of an export file.
pub(in crate::profile) fn records_of_file(text: &str) -> Result<Vec<&str>, ImportError> {
    let envelope: Envelope = serde_json::from_str(text).map_err(|error| match error {
        _ if error.is_eof() => ImportError::CutShort,
        // `serde_json` calls a number that stops at its sign invalid, and not unfinished.
        _ if text.starts_with('{') && text.ends_with('-') => ImportError::CutShort,
        _ if error.is_data() || text.starts_with('[') => ImportError::NotAnExport,
        _ => ImportError::NotJson,
    })?;
    match envelope {
        _ if envelope.format.as_deref() != Some(FILE_FORMAT) => Err(ImportError::NotAnExport),
        Envelope { version, .. } if version > VERSION => Err(ImportError::Newer),
        Envelope { version: VERSION, records: Some(records), .. } => {
            let records: Vec<&RawValue> =
                serde_json::from_str(records.get()).map_err(|_| ImportError::NotAnExport)?;
            Ok(records.into_iter().map(RawValue::get).collect())
        }
        _ => Err(ImportError::NotAnExport),
    }
}
