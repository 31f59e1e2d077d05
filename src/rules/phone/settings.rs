//! The options of a phone game.

use std::ops::RangeInclusive;

use super::{Length, Rule};

/// The rule, the size of the board, and what is allowed.
///
/// The default is the exercise: [`Rule::Bac`], 8 digits, 6 tries, any guess, hints on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Settings {
    length: Length,
    tries: usize,
    strict: bool,
    rule: Rule,
    hints: bool,
}

/// A number of tries outside [`Settings::TRIES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not 3 to 12 tries")]
pub struct TriesError;

impl Default for Settings {
    fn default() -> Self {
        Self { length: Length::STANDARD, tries: 6, strict: false, rule: Rule::Bac, hints: true }
    }
}

impl Settings {
    /// How many tries a game may have.
    pub const TRIES: RangeInclusive<usize> = 3..=12;

    /// The settings of a newcomer's first game: 4 digits and 8 tries, under the rule of the number
    /// of the day, which it leads to.
    pub fn first_game() -> Self {
        Self { length: Length::MIN, tries: 8, rule: Rule::Counted, ..Self::default() }
    }

    /// The same settings under `rule`.
    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// The same settings for numbers of `length`.
    pub fn with_length(self, length: Length) -> Self {
        Self { length, ..self }
    }

    /// The same settings with `tries` guesses.
    pub fn with_tries(self, tries: usize) -> Result<Self, TriesError> {
        if Self::TRIES.contains(&tries) { Ok(Self { tries, ..self }) } else { Err(TriesError) }
    }

    /// The same settings, in strict mode or not.
    pub fn with_strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// The same settings, with or without hints and pencil marks.
    pub fn with_hints(self, hints: bool) -> Self {
        Self { hints, ..self }
    }

    /// How repeated digits are marked.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// How many digits the secret has.
    pub fn length(self) -> Length {
        self.length
    }

    /// How many guesses the player has.
    pub fn tries(self) -> usize {
        self.tries
    }

    /// Whether a guess must fit every clue so far.
    pub fn is_strict(self) -> bool {
        self.strict
    }

    /// Whether hints and pencil marks may be used.
    pub fn allows_hints(self) -> bool {
        self.hints
    }
}
