//! Playing under `Bac`, where each place is a small search of its own.

use super::census::{Census, candidates};
use super::set::Set;
use super::{DIGITS, PLACES};
use crate::rules::phone::Number;

/// A fitting number, with the likeliest digit in each place given those before it.
pub(super) fn likeliest(census: &Census) -> Number {
    let mut knowledge = *census.knowledge();
    Number::from_fn(knowledge.length, |place| {
        let shares = Census::new(knowledge).map_or([0; DIGITS], |rest| rest.shares()[place]);
        let digit = (0..DIGITS).max_by_key(|&digit| shares[digit]).unwrap_or_default();
        knowledge.settle(place, digit);
        digit as u8
    })
}

pub(super) fn probe(census: &Census, tries_left: usize) -> Number {
    let knowledge = census.knowledge();
    let shares = census.shares();
    let candidates = candidates(&shares);
    if candidates.iter().all(|digits| digits.size() <= tries_left) {
        return likeliest(census);
    }
    let mut guess = [0; PLACES];
    let mut located = Set::EMPTY;
    let mut untried = knowledge.untried.into_iter();
    let mut uses = [0; DIGITS];
    for size in [1, 10, 9, 8, 7, 6, 5, 4, 3, 2] {
        for place in knowledge.places() {
            if candidates[place].size() != size {
                continue;
            }
            let appeal = |&digit: &usize| {
                let paid = if located.contains(digit) { 0 } else { uses[digit] * census.total() };
                (knowledge.fewest[digit] > 0, shares[place][digit] as i64 - paid as i64)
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
