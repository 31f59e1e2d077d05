//! What all forms have in common.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    profile::data::Instant,
    store::{Json, Whole},
};

/// A type that can be written as JSON and read back.
pub(crate) trait Format: Sized {
    /// The plain struct that is written in its place.
    type Form: Serialize + DeserializeOwned;

    fn to_form(&self) -> Self::Form;

    /// Returns `None` if `form` says something that is impossible.
    fn from_form(form: Self::Form) -> Option<Self>;

    /// A type whose form has changed since an earlier release also reads the older form here.
    fn read(json: Json) -> Option<Self> {
        Self::from_form(json.parse()?)
    }
}

/// Reads a time. One that is negative, or too late to have a date, is refused.
pub(super) fn read_instant(written: Whole) -> Option<Instant> {
    /// Late in the year 9999, which is still that year in every time zone.
    const LAST_INSTANT: Instant = 253_402_000_000_000;
    written.get().filter(|&instant| instant <= LAST_INSTANT)
}
