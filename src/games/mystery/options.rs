//! The options of both mystery games, as they are typed.

use std::ops::RangeInclusive;

use crate::{
    games::Refusal,
    rules::{
        entry,
        mystery::{Range, Settings},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub(crate) min: String,
    pub(crate) max: String,
    /// Blank for no limit.
    pub(crate) limit: String,
    pub(crate) has_dodger: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Min,
    Max,
    Limit,
}

/// Why options were refused, and the field to correct.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OptionsError {
    pub(crate) field: Field,
    pub(crate) refusal: Refusal,
}

impl From<Settings> for Options {
    fn from(settings: Settings) -> Self {
        Self {
            min: settings.range().lowest().to_string(),
            max: settings.range().highest().to_string(),
            limit: settings.limit().map(|limit| limit.to_string()).unwrap_or_default(),
            has_dodger: settings.has_dodger(),
        }
    }
}

impl Options {
    pub(crate) fn settings(&self) -> Result<Settings, OptionsError> {
        let min = read(Field::Min, &self.min, Range::BOUNDS)?;
        let max = read(Field::Max, &self.max, Range::BOUNDS)?;
        let range = Range::new(min, max).map_err(|error| Field::Max.refused(error))?;
        let (fewest, most) = Settings::LIMITS.into_inner();
        let limit = if entry::is_blank(&self.limit) {
            None
        } else {
            Some(read(Field::Limit, &self.limit, fewest as i32..=most as i32)? as usize)
        };
        let settings = Settings::new(range, limit).map_err(|error| Field::Limit.refused(error))?;
        if self.has_dodger {
            return settings.with_dodger().map_err(|error| Field::Limit.refused(error));
        }
        Ok(settings)
    }
}

impl Field {
    fn refused(self, refusal: impl Into<Refusal>) -> OptionsError {
        OptionsError { field: self, refusal: refusal.into() }
    }
}

fn read(field: Field, text: &str, allowed: RangeInclusive<i32>) -> Result<i32, OptionsError> {
    entry::whole_number(text, allowed).map_err(|error| field.refused(error))
}
