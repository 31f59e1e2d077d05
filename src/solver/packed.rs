//! Marking a whole guess in a few machine instructions.
//!
//! Under either rule, a clue tells two things and no more: which places are wrong, and how many
//! of the guess's copies of each digit the secret lacks (under `Bac`, only the first copy counts).
//! A 64-bit word is cut into ten *lanes* of 5 bits, one for each place or each digit. One addition
//! or subtraction on the word then answers either question for all ten lanes at once.

use super::DIGITS;
use crate::rules::phone::Rule;

const LANE: usize = 5;
/// How many bits [`Packed::signature`] may fill.
pub(super) const SIGNATURE_BITS: usize = LANE * DIGITS;
/// The lowest bit of each lane.
const ONES: u64 = ((1 << SIGNATURE_BITS) - 1) / ((1 << LANE) - 1);
/// The highest bit of each lane, which no digit or count reaches.
const GUARDS: u64 = ONES << (LANE - 1);

/// A number, ready to be marked under one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Packed {
    /// The digit of each place.
    digits: u64,
    /// The copies of each digit that count.
    copies: u64,
}

impl Packed {
    pub(super) fn new(rule: Rule, digits: &[u8]) -> Self {
        let mut packed = Self { digits: 0, copies: 0 };
        let mut shift = 0;
        for &digit in digits {
            packed.digits |= u64::from(digit) << shift;
            shift += LANE;
            let copy = 1 << (LANE * usize::from(digit));
            match rule {
                Rule::Bac => packed.copies |= copy,
                Rule::Counted => packed.copies += copy,
            }
        }
        packed
    }

    /// The digit in `place`.
    #[inline(always)]
    pub(super) fn digit(self, place: usize) -> u8 {
        (self.digits >> (LANE * place)) as u8 & 15
    }

    /// A number that stands for the clue of this guess. Two secrets give the same signature exactly
    /// when they give the same clue. It is 0 when the guess is the secret.
    #[inline(always)]
    pub(super) fn signature(self, secret: Self) -> u64 {
        let wrong_places = ((self.digits ^ secret.digits) + (GUARDS - ONES)) & GUARDS;
        // A lane keeps its guard unless the secret has more copies than the guess.
        let difference = (self.copies | GUARDS) - secret.copies;
        let kept = difference & GUARDS;
        let lacking_copies = difference & (kept - (kept >> (LANE - 1)));
        wrong_places | lacking_copies
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::phone::{Length, Number};
    use crate::rules::{Chance, SplitMix64};

    #[test]
    fn two_secrets_share_a_signature_when_they_share_a_clue() {
        let mut chance = SplitMix64::new(1);
        for rule in [Rule::Bac, Rule::Counted] {
            // Few different digits make for repeats, and for clues that coincide.
            for (length, lowest) in [(Length::MIN, 0), (Length::MIN, 7), (Length::MAX, 8)] {
                let mut draw = || Number::from_fn(length, |_| 9 - chance.up_to(9 - lowest) as u8);
                let pack = |number: Number| Packed::new(rule, number.digits());
                for _ in 0..5000 {
                    let (guess, one, other) = (draw(), draw(), draw());
                    let signature = |secret| pack(guess).signature(pack(secret));
                    assert_eq!(signature(one) == 0, one == guess);
                    assert_eq!(
                        signature(one) == signature(other),
                        rule.clue(one, guess) == rule.clue(other, guess),
                        "{guess} against {one} and {other}"
                    );
                }
            }
        }
    }
}
