//! A guess and what was said of it.

use std::cmp::Ordering;

/// How the secret compares with a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The guess is the secret.
    Found,
    /// The secret is lower.
    Lower,
    /// The secret is higher.
    Higher,
}

impl Answer {
    /// The honest answer to `guess`.
    pub fn of(secret: i32, guess: i32) -> Self {
        match secret.cmp(&guess) {
            Ordering::Less => Self::Lower,
            Ordering::Equal => Self::Found,
            Ordering::Greater => Self::Higher,
        }
    }
}

/// A guess with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub(super) guess: i32,
    pub(super) answer: Answer,
}

impl Row {
    /// A row that a pupil's program has played. Its guess must be within a range's bounds.
    pub(crate) fn new(guess: i32, answer: Answer) -> Self {
        Self { guess, answer }
    }

    /// The guess.
    pub fn guess(self) -> i32 {
        self.guess
    }

    /// Its answer.
    pub fn answer(self) -> Answer {
        self.answer
    }
}
