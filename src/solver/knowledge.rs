//! All that the rows say about the secret: which digits each place can hold, and how many copies
//! of each digit there can be.

use super::set::Set;
use super::{DIGITS, PLACES};
use crate::rules::phone::{Length, Mark, Row, Rule};

/// The demands of some rows. A number meets them if, and only if, it fits every row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub(super) rule: Rule,
    pub(super) length: Length,
    /// For each place, the digits that no mark bars from it.
    pub(super) allowed: [Set; PLACES],
    /// For each digit, the fewest copies that the number can hold.
    pub(super) fewest: [u8; DIGITS],
    /// For each digit, the most copies that the number can hold.
    pub(super) most: [u8; DIGITS],
    /// The digits that were never played.
    pub(super) untried: Set,
}

impl Knowledge {
    pub(super) fn new(rule: Rule, length: Length, rows: &[Row]) -> Self {
        let mut knowledge = Self {
            rule,
            length,
            allowed: [Set::below(DIGITS); PLACES],
            fewest: [0; DIGITS],
            most: [PLACES as u8; DIGITS],
            untried: Set::below(DIGITS),
        };
        for row in rows {
            knowledge.add_row(row);
        }
        knowledge
    }

    pub(super) fn add_row(&mut self, row: &Row) {
        if row.guess().length() != self.length {
            return self.rule_everything_out();
        }
        let mut proven = [0; DIGITS];
        let mut exhausted = Set::EMPTY;
        for (place, (digit, mark)) in row.tiles().enumerate() {
            let digit = usize::from(digit);
            self.untried.remove(digit);
            match mark {
                Mark::Exact => self.settle(place, digit),
                Mark::Misplaced | Mark::Absent => self.allowed[place].remove(digit),
            }
            match (mark, self.rule) {
                (Mark::Absent, _) => exhausted.insert(digit),
                // The 2s are handed out from the left, so none comes after a 0.
                (Mark::Misplaced, _) if exhausted.contains(digit) => self.rule_everything_out(),
                (_, Rule::Bac) => proven[digit] = 1,
                (_, Rule::Counted) => proven[digit] += 1,
            }
        }
        for (fewest, proven) in self.fewest.iter_mut().zip(proven) {
            *fewest = proven.max(*fewest);
        }
        for digit in exhausted {
            self.most[digit] = match self.rule {
                Rule::Bac => 0,
                Rule::Counted => self.most[digit].min(proven[digit]),
            };
        }
    }

    /// Allows only `digit` in `place`.
    pub(super) fn settle(&mut self, place: usize, digit: usize) {
        self.allowed[place] = self.allowed[place].intersection(Set::only(digit));
    }

    pub(super) fn places(&self) -> Set {
        Set::below(self.length.get())
    }

    fn rule_everything_out(&mut self) {
        self.allowed = [Set::EMPTY; PLACES];
    }
}
