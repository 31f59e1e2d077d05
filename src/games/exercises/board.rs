//! A game that a program has played, read into the games' own types so that it can be drawn.

use std::cmp::Ordering;

use super::{Case, StepResult, Verdict};
use crate::{
    rules::{
        mystery::{self, Answer, Range},
        phone::{self, Number, Rule},
    },
    solver,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Phone {
        secret: Number,
        rows: Vec<phone::Row>,
    },
    /// There is no secret when the answers contradict each other.
    Mystery {
        range: Range,
        secret: Option<i32>,
        rows: Vec<mystery::Row>,
    },
}

impl Board {
    /// There is none for a case that is not a game, or that no board can show, such as a search
    /// from 5 to 5.
    pub(crate) fn of(case: &Case) -> Option<Self> {
        match case {
            Case::Marks { .. } => None,
            Case::PhoneGame(secret, moves) => {
                let mut rows = Vec::new();
                for (guess, marks) in moves {
                    rows.push(phone::Row::new(guess.parse().ok()?, marks.parse().ok()?).ok()?);
                }
                Some(Self::Phone { secret: secret.parse().ok()?, rows })
            }
            &Case::Search { low, high, secret, ref questions } => {
                let mut rows = Vec::new();
                for &(guess, sign) in questions {
                    let answer = match sign.cmp(&0) {
                        Ordering::Less => Answer::Lower,
                        Ordering::Equal => Answer::Found,
                        Ordering::Greater => Answer::Higher,
                    };
                    let guess = guess.clamp(*Range::BOUNDS.start(), *Range::BOUNDS.end());
                    rows.push(mystery::Row::new(guess, answer));
                }
                Some(Self::Mystery { range: Range::new(low, high).ok()?, secret, rows })
            }
        }
    }

    pub(crate) fn move_count(&self) -> usize {
        match self {
            Self::Phone { rows, .. } => rows.len(),
            Self::Mystery { rows, .. } => rows.len(),
        }
    }

    /// How many numbers fit the answers to the first `count` moves.
    pub(crate) fn numbers_left_after(&self, count: usize) -> u64 {
        match self {
            Self::Phone { secret, rows } => {
                solver::count(Rule::Bac, secret.length(), rows.get(..count).unwrap_or(rows))
            }
            Self::Mystery { range, rows, .. } => {
                let left = range.narrowed(rows.get(..count).unwrap_or(rows));
                left.map_or(0, |left| left.count().into())
            }
        }
    }

    /// How many guesses it took to find the secret. A search finds it by leaving only one number,
    /// even if it then returns that number without asking about it.
    pub(crate) fn guesses_to_win(&self) -> Option<usize> {
        let is_found = match self {
            Self::Phone { rows, .. } => rows.last().is_some_and(|row| row.clue().is_found()),
            Self::Mystery { range, rows, .. } => {
                range.narrowed(rows).is_some_and(|left| left.count() == 1)
            }
        };
        is_found.then(|| self.move_count())
    }
}

impl Verdict {
    /// How many guesses the pupil's function took to win this watched game.
    ///
    /// A function that has failed has not won, whatever its board shows. One that asks about 99 for
    /// ever, when the secret is 100, leaves only one number but never returns it.
    pub(crate) fn guesses_to_win(&self) -> Option<usize> {
        if self.result != StepResult::Right {
            return None;
        }
        Board::of(self.case.as_ref()?)?.guesses_to_win()
    }
}
