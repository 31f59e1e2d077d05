//! Playing under `Bac`, where each place is a small search of its own.
//!
//! A guess tests one digit in each place, and a game is lost when a place runs out of tries. So it
//! is better to test the likeliest digit in each place than to look for the most information.
//!
//! A digit's *share* of a place is the part of the fitting numbers that hold it there.

use super::census::{Census, candidates};
use super::set::Set;
use super::{DIGITS, PLACES};
use crate::rules::phone::Number;

/// What a digit gains for being known to be in the number.
const PROVEN_BONUS: i64 = 20;
/// What a digit that has no place yet loses each time that the guess uses it.
const REUSE_PENALTY: i64 = 20;

/// A guess with a likely digit in each place that is still open. The places whose digit is already
/// known are used to test digits that were never tried.
pub(super) fn probe(census: &Census) -> Number {
    let knowledge = census.knowledge();
    let shares = census.shares();
    let candidates = candidates(&shares);
    let mut guess = [0; PLACES];
    let mut located = Set::EMPTY;
    let mut untried = knowledge.untried.into_iter();
    let mut uses = [0; DIGITS];
    // The known places come first. Then come those with the most candidates, since they can least
    // afford a wasted test.
    for size in [1, 10, 9, 8, 7, 6, 5, 4, 3, 2] {
        for place in knowledge.places() {
            if candidates[place].size() != size {
                continue;
            }
            let appeal = |&digit: &usize| {
                let points =
                    points(knowledge.fewest[digit] > 0, located.contains(digit), uses[digit]);
                100 * shares[place][digit] as i64 + points * census.total() as i64
            };
            let mut digit = candidates[place].into_iter().max_by_key(appeal).unwrap_or_default();
            if size == 1 {
                located.insert(digit);
                digit = untried.next().unwrap_or(digit);
            }
            uses[digit] += 1;
            guess[place] = digit as u8;
        }
    }
    Number::from_fn(knowledge.length, |place| guess[place])
}

/// What is added to a digit's share of a place, in percent, once the guess has `uses` of it.
fn points(is_proven: bool, is_located: bool, uses: i64) -> i64 {
    match (is_proven, is_located) {
        (true, true) => PROVEN_BONUS,
        (true, false) => PROVEN_BONUS - REUSE_PENALTY * uses,
        // One copy is enough to learn whether the digit is in the number at all.
        (false, _) => -100 * uses,
    }
}
