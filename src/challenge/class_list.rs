//! The names of a class.

use std::fmt;

use super::Title;

/// In the teacher's order. Two pupils may have the same name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClassList(Vec<String>);

/// Why a text is no class list. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListError {
    /// It has more than [`ClassList::MAX_NAMES`] names, or is far too long to have so few.
    TooLong,
    /// The name on that line has more than [`ClassList::MAX_NAME_LENGTH`] characters.
    LongName(usize),
    /// That line may hold several pupils, or one pupil and something else.
    SeveralNames(usize),
    /// A table was copied with a line break after each cell, so a pupil takes up several lines.
    OneCellOnEachLine,
    NoName,
}

impl ClassList {
    pub(crate) const MAX_NAMES: usize = 500;
    /// A full name in a register can be longer than a player's.
    pub(crate) const MAX_NAME_LENGTH: usize = Title::MAX_LENGTH;

    /// Reads a list as it is stored, with exactly one name on each line. What a teacher pastes
    /// goes through [`super::PastedList`].
    pub(crate) fn new(text: &str) -> Result<Self, ListError> {
        let mut list = Self::default();
        for (index, line) in text.lines().enumerate() {
            list.push(line, index + 1)?;
        }
        Ok(list)
    }

    /// Adds the `name` that was found on `line`, unless it is blank.
    pub(super) fn push(&mut self, name: &str, line: usize) -> Result<(), ListError> {
        let name = Title::new(name).map_err(|_| ListError::LongName(line))?;
        if !name.is_empty() {
            self.0.push(name.as_str().to_owned());
        }
        if self.0.len() > Self::MAX_NAMES { Err(ListError::TooLong) } else { Ok(()) }
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.0
    }

    /// The lines, from 0, that spell `name` exactly.
    pub(super) fn lines_named(&self, name: &str) -> Vec<usize> {
        (0..self.0.len()).filter(|&line| self.0[line] == name).collect()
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
