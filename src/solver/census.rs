//! Counting and numbering the numbers that fit, without listing them.
//!
//! Imagine writing a number from the left, with a list of the digits that it must still contain.
//! If the clues prove two 8s and a 3, the list starts as "8, 8, 3", and writing an 8 leaves "8, 3".
//! The code calls that list `missing`, and keeps it as one bit for each proven copy of a digit.
//!
//! The number of ways to finish depends only on the next place and on what is still missing. There
//! are at most 10 places and 1,024 such lists, so one small table holds every count.

use super::knowledge::Knowledge;
use super::set::Set;
use super::{DIGITS, PLACES};
use crate::rules::phone::Number;

/// For each place, how many fitting numbers hold each digit there.
pub(super) type Shares = [[u64; DIGITS]; PLACES];

/// All the numbers that fit some knowledge, of which there is at least one.
pub(super) struct Census {
    knowledge: Knowledge,
    /// For each digit, the bits that stand for its proven copies.
    bits: [usize; DIGITS],
    /// How many values `missing` can take.
    states: usize,
    /// For each place and each value of `missing`, in how many ways the number can be finished.
    completions: Box<[u64]>,
}

impl Census {
    /// The census of what fits `knowledge`, unless nothing does.
    pub(super) fn new(knowledge: Knowledge) -> Option<Self> {
        let length = knowledge.length.get();
        let mut bits = [0; DIGITS];
        let mut proven = 0;
        for digit in Set::below(DIGITS) {
            let copies = knowledge.fewest[digit];
            if copies > knowledge.most[digit] || usize::from(proven + copies) > length {
                return None;
            }
            bits[digit] = ((1 << copies) - 1) << proven;
            proven += copies;
        }
        let states = 1 << proven;
        let completions = vec![0; (length + 1) * states].into();
        let mut census = Self { knowledge, bits, states, completions };
        census.completions[length * states] = 1;
        for place in (0..length).rev() {
            census.count_completions(place);
        }
        (census.total() > 0).then_some(census)
    }

    pub(super) fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub(super) fn total(&self) -> u64 {
        self.completions[self.all_missing()]
    }

    /// About how much work it took to count. The unit is the time to work out one clue.
    pub(super) fn effort(&self) -> usize {
        2 * self.completions.len()
    }

    /// What is missing before any digit is written: every proven copy.
    pub(super) fn all_missing(&self) -> usize {
        self.states - 1
    }

    /// The fitting number that has `rank` smaller ones.
    pub(super) fn nth(&self, mut rank: u64) -> Number {
        let mut missing = self.all_missing();
        Number::from_fn(self.knowledge.length, |place| {
            for digit in self.knowledge.allowed[place] {
                let (rest, completions) = self.write(place, digit, missing);
                if rank < completions {
                    missing = rest;
                    return digit as u8;
                }
                rank -= completions;
            }
            unreachable!("a rank is below the total")
        })
    }

    pub(super) fn shares(&self) -> Shares {
        let mut shares = [[0; DIGITS]; PLACES];
        // Laid out like `completions`: in how many ways the number can be begun up to there.
        let mut beginnings = vec![0; self.completions.len()];
        beginnings[self.all_missing()] = 1;
        for place in self.knowledge.places() {
            for missing in 0..self.states {
                let ways = beginnings[place * self.states + missing];
                if ways == 0 {
                    continue;
                }
                for digit in self.knowledge.allowed[place] {
                    let (rest, completions) = self.write(place, digit, missing);
                    if completions > 0 {
                        shares[place][digit] += ways * completions;
                        beginnings[(place + 1) * self.states + rest] += ways;
                    }
                }
            }
        }
        shares
    }

    fn count_completions(&mut self, place: usize) {
        let places_left = self.knowledge.length.get() - place;
        for missing in 0..self.states {
            if missing.count_ones() as usize > places_left {
                continue;
            }
            let mut completions = 0;
            for digit in self.knowledge.allowed[place] {
                completions += self.write(place, digit, missing).1;
            }
            self.completions[place * self.states + missing] = completions;
        }
    }

    /// What is still missing once `digit` is written in `place`, and the ways to finish from there.
    #[inline(always)]
    pub(super) fn write(&self, place: usize, digit: usize, missing: usize) -> (usize, u64) {
        let missing_copies = missing & self.bits[digit];
        // A clue that limits a digit to two copies also proves two. So once none is missing, no
        // further copy is allowed.
        if missing_copies == 0 && self.knowledge.most[digit] == self.knowledge.fewest[digit] {
            return (missing, 0);
        }
        let rest = missing ^ (missing_copies & missing_copies.wrapping_neg());
        (rest, self.completions[(place + 1) * self.states + rest])
    }
}

/// For each place, the digits that at least one fitting number holds there.
pub(super) fn candidates(shares: &Shares) -> [Set; PLACES] {
    let mut candidates = [Set::EMPTY; PLACES];
    for place in Set::below(PLACES) {
        for digit in Set::below(DIGITS) {
            if shares[place][digit] > 0 {
                candidates[place].insert(digit);
            }
        }
    }
    candidates
}
