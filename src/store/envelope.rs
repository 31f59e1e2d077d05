//! The version that wraps every stored value. It is read before anything else.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{Fault, Whole};

/// The version of the format that this release writes, in storage and in files.
pub(crate) const VERSION: i64 = 3;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: Whole,
    data: Option<T>,
}

pub(super) fn wrap(value: &impl Serialize) -> String {
    let envelope = Envelope { version: VERSION.into(), data: Some(value) };
    // Only a map whose keys are not strings fails, and no saved form has one.
    serde_json::to_string(&envelope).unwrap_or_default()
}

/// The JSON inside a stored text, if this release can read it.
pub(super) fn unwrap(text: &str) -> Result<&RawValue, Fault> {
    let Envelope { version, data } = serde_json::from_str(text).map_err(|_| Fault::Damaged)?;
    match (version.get(), data) {
        (Some(version), _) if version > VERSION => Err(Fault::Newer),
        (Some(1..), Some(data)) => Ok(data),
        _ => Err(Fault::Damaged),
    }
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    serde_json::from_str(unwrap(text)?.get()).map_err(|_| Fault::Damaged)
}
