//! The names of a class, as the teacher pasted them.

use std::fmt;

use super::Title;
use crate::{
    rules::{Alphabet, Name},
    sorting::sorted,
};

/// In the teacher's order. Two pupils may have one name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClassList(Vec<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListError {
    TooManyNames,
    /// That line, from 1, has more than [`Title::MAX_LENGTH`] characters.
    LongLine(usize),
}

impl ClassList {
    pub(crate) const MAX_NAMES: usize = 500;

    /// A name per line. A spreadsheet's columns, such as surname and first name, make one name.
    pub(crate) fn new(text: &str) -> Result<Self, ListError> {
        let mut names = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            // A register's full name can be longer than a player's.
            let name = Title::new(line).map_err(|_| ListError::LongLine(number))?;
            names.extend((!name.is_empty()).then(|| name.as_str().to_owned()));
            if names.len() > Self::MAX_NAMES {
                return Err(ListError::TooManyNames);
            }
        }
        Ok(Self(names))
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for ClassList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}

/// What the spellings of `name` have in common, whatever their case, accents and order of words.
pub(super) fn likeness(name: &str, alphabet: &dyn Alphabet) -> Option<String> {
    // Latin accents, Arabic vowel signs, and apostrophes.
    let is_dropped = |c| matches!(c, '\u{300}'..='\u{36F}' | '\u{64B}'..='\u{65F}' | '\'' | '’');
    let letters =
        alphabet.decompose(&Name::new(name).ok()?.folded(alphabet)).replace(is_dropped, "");
    // No keyboard at school has these.
    let letters = letters.replace('œ', "oe").replace('æ', "ae");
    let words = letters.split(|c: char| c == ' ' || c.is_ascii_punctuation());
    let words = sorted(words.filter(|word| !word.is_empty()), Ord::cmp);
    (!words.is_empty()).then(|| words.join(" "))
}
