//! A flat JSON object, written and read a field at a time.
//!
//! `serde_json` does the parsing and the escaping. One reader serves every kind of value, where a
//! derived one for each would be several kilobytes of the download.

use std::{borrow::Cow, fmt, str::FromStr};

use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::value::RawValue;

pub(in crate::profile) fn encode_text(text: &str) -> String {
    // A string always serialises.
    serde_json::to_string(text).unwrap_or_default()
}

pub(in crate::profile) fn decode_text(json: &str) -> Option<Cow<'_, str>> {
    match json.strip_prefix('"')?.strip_suffix('"')? {
        plain if !plain.contains('\\') => Some(plain.into()),
        _ => serde_json::from_str::<String>(json).ok().map(Cow::Owned),
    }
}

/// An object being written.
#[derive(Default)]
pub(in crate::profile) struct Writer(String);

impl Writer {
    pub(super) fn text(&mut self, key: &str, text: &str) {
        self.field(key, &encode_text(text));
    }

    pub(super) fn number(&mut self, key: &str, number: impl TryInto<i64>) {
        if let Ok(number) = number.try_into() {
            self.field(key, &number.to_string());
        }
    }

    pub(super) fn flag(&mut self, key: &str, flag: bool) {
        self.field(key, if flag { "true" } else { "false" });
    }

    fn field(&mut self, key: &str, json: &str) {
        self.0.extend([if self.0.is_empty() { "{\"" } else { ",\"" }, key, "\":", json]);
    }

    pub(super) fn finish(self) -> String {
        self.0 + "}"
    }
}

/// An object's keys, each with the JSON of its value, which is parsed only if it is asked for.
#[derive(Default)]
pub(in crate::profile) struct Fields<'a>(Vec<(Cow<'a, str>, &'a str)>);

impl<'a> Fields<'a> {
    pub(super) fn parse(json: &'a str) -> serde_json::Result<Self> {
        let mut parser = serde_json::Deserializer::from_str(json);
        let fields = parser.deserialize_map(Self::default())?;
        parser.end().map(|()| fields)
    }

    /// A field that is `null` counts as missing.
    pub(super) fn json(&self, key: &str) -> Option<&'a str> {
        self.0
            .iter()
            .rfind(|field| field.0 == key)
            .map(|field| field.1)
            .filter(|&json| json != "null")
    }

    pub(super) fn text(&self, key: &str) -> Option<Cow<'a, str>> {
        decode_text(self.json(key)?)
    }

    /// A string that spells a value, such as a date.
    pub(super) fn parsed<T: FromStr>(&self, key: &str) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    /// A whole number, if it fits its type. Some tools save 6 as `6.0`.
    pub(super) fn number<T: TryFrom<i64>>(&self, key: &str) -> Option<T> {
        let json = self.json(key)?;
        json.strip_suffix(".0").unwrap_or(json).parse::<i64>().ok()?.try_into().ok()
    }

    /// A boolean, which is `default` if it is missing.
    pub(super) fn flag(&self, key: &str, default: Option<bool>) -> Option<bool> {
        self.json(key).map_or(default, |json| json.parse().ok())
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((decode_text(key.get()).unwrap_or_default(), value.get()));
        }
        Ok(self)
    }
}
