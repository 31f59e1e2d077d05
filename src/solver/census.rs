//! Counting and numbering the numbers that fit, without listing them.
//!
//! A number is written from the left, starting with a *debt*: one bit for each copy of a digit that
//! the clues have proven. Writing a digit pays one of its bits. The debt has at most a bit per
//! place, so a table of places by debts holds every count.

use super::knowledge::Knowledge;
use super::set::Set;
use super::{DIGITS, PLACES};
use crate::rules::phone::Number;

/// For each place, how many fitting numbers hold each digit there.
pub(super) type Shares = [[u64; DIGITS]; PLACES];

/// All the numbers that fit some knowledge, of which there is at least one.
pub(super) struct Census {
    knowledge: Knowledge,
    /// The bits of the debt that each digit can pay.
    bits: [usize; DIGITS],
    /// How many different debts there are. The last is the whole debt.
    debts: usize,
    /// By place, then by debt: in how many ways the number can be finished from there.
    endings: Box<[u64]>,
}

impl Census {
    /// The census of what fits `knowledge`, unless nothing does.
    pub(super) fn new(knowledge: Knowledge) -> Option<Self> {
        let length = knowledge.length.get();
        let mut bits = [0; DIGITS];
        let mut owed = 0;
        for digit in Set::below(DIGITS) {
            let copies = knowledge.fewest[digit];
            if copies > knowledge.most[digit] || usize::from(owed + copies) > length {
                return None;
            }
            bits[digit] = ((1 << copies) - 1) << owed;
            owed += copies;
        }
        let debts = 1 << owed;
        let endings = vec![0; (length + 1) * debts].into();
        let mut census = Self { knowledge, bits, debts, endings };
        census.endings[length * debts] = 1;
        for place in (0..length).rev() {
            census.count_endings(place);
        }
        (census.total() > 0).then_some(census)
    }

    pub(super) fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub(super) fn total(&self) -> u64 {
        self.endings[self.whole_debt()]
    }

    /// About how much work it took to count, in clues.
    pub(super) fn effort(&self) -> usize {
        2 * self.endings.len()
    }

    /// The debt before any digit is written.
    pub(super) fn whole_debt(&self) -> usize {
        self.debts - 1
    }

    /// The fitting number that has `rank` smaller ones.
    pub(super) fn nth(&self, mut rank: u64) -> Number {
        let mut debt = self.whole_debt();
        Number::from_fn(self.knowledge.length, |place| {
            for digit in self.knowledge.allowed[place] {
                let (rest, endings) = self.write(place, digit, debt);
                if rank < endings {
                    debt = rest;
                    return digit as u8;
                }
                rank -= endings;
            }
            unreachable!("a rank is below the total")
        })
    }

    pub(super) fn shares(&self) -> Shares {
        let mut shares = [[0; DIGITS]; PLACES];
        // Laid out like `endings`: in how many ways the number can be begun up to there.
        let mut beginnings = vec![0; self.endings.len()];
        beginnings[self.whole_debt()] = 1;
        for place in self.knowledge.places() {
            for debt in 0..self.debts {
                let ways = beginnings[place * self.debts + debt];
                if ways == 0 {
                    continue;
                }
                for digit in self.knowledge.allowed[place] {
                    let (rest, endings) = self.write(place, digit, debt);
                    if endings > 0 {
                        shares[place][digit] += ways * endings;
                        beginnings[(place + 1) * self.debts + rest] += ways;
                    }
                }
            }
        }
        shares
    }

    fn count_endings(&mut self, place: usize) {
        let places_left = self.knowledge.length.get() - place;
        for debt in 0..self.debts {
            if debt.count_ones() as usize > places_left {
                continue;
            }
            let mut endings = 0;
            for digit in self.knowledge.allowed[place] {
                endings += self.write(place, digit, debt).1;
            }
            self.endings[place * self.debts + debt] = endings;
        }
    }

    /// The debt that remains once `digit` is written in `place`, and the ways to finish from there.
    #[inline(always)]
    pub(super) fn write(&self, place: usize, digit: usize, debt: usize) -> (usize, u64) {
        let payable = debt & self.bits[digit];
        // A clue that limits a digit also proves that many copies: it has none beyond its debt.
        if payable == 0 && self.knowledge.most[digit] == self.knowledge.fewest[digit] {
            return (debt, 0);
        }
        let rest = debt ^ (payable & payable.wrapping_neg());
        (rest, self.endings[(place + 1) * self.debts + rest])
    }
}

/// For each place, the digits that have a share of it.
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
