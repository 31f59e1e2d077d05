//! The one fact about the rows that will help a pupil most.

use super::census::{Census, candidates};
use super::knowledge::Knowledge;
use super::set::Set;
use super::{DIGITS, PLACES};
use crate::rules::phone::{Length, Mark, Row, Rule};

/// Something that is true of every number that fits. Places count from 0, and lists ascend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// The digit is in the number, and can only be in these places.
    OnlyAt {
        /// A digit that no mark has placed yet.
        digit: u8,
        /// Where it can be.
        places: Vec<usize>,
    },
    /// The place can only hold these digits. With one digit, it is settled.
    Place {
        /// The place.
        place: usize,
        /// What it can hold.
        digits: Vec<u8>,
    },
    /// The digit is not in the number.
    Absent {
        /// The digit.
        digit: u8,
    },
    /// These digits were never played: what is said when nothing sharper can be.
    Untried {
        /// The digits. The list can be empty only when no number fits.
        digits: Vec<u8>,
    },
}

// A fact's vagueness is the number of options that it leaves open. These rank the other kinds.
const DEDUCED_ABSENCE: usize = 2;
const UNTRIED: usize = 7;
const STATED_BY_A_MARK: usize = DIGITS + 1;

/// The sharpest fact that follows from `rows`, other than what one mark states outright.
pub fn fact(rule: Rule, length: Length, rows: &[Row]) -> Fact {
    let knowledge = Knowledge::new(rule, length, rows);
    let mut best = Fact::Untried { digits: knowledge.untried.to_digits() };
    let Some(census) = Census::new(knowledge) else {
        return best;
    };
    let mut vagueness_to_beat = if knowledge.untried == Set::EMPTY { usize::MAX } else { UNTRIED };
    let mut offer = |vagueness, fact| {
        if vagueness < vagueness_to_beat {
            (vagueness_to_beat, best) = (vagueness, fact);
        }
    };

    let candidates = candidates(&census.shares());
    let (found_places, found_digits) = marked_exact(rows);
    for index in Set::below(DIGITS).difference(found_digits) {
        let (digit, places) = (index as u8, places_of(index, &candidates));
        if knowledge.fewest[index] > 0 {
            offer(places.size(), Fact::OnlyAt { digit, places: places.to_vec() });
        } else if places == Set::EMPTY && knowledge.untried.contains(index) {
            offer(DEDUCED_ABSENCE, Fact::Absent { digit });
        }
    }
    for place in knowledge.places() {
        let digits = candidates[place];
        let vagueness = if found_places.contains(place) { STATED_BY_A_MARK } else { digits.size() };
        offer(vagueness, Fact::Place { place, digits: digits.to_digits() });
    }
    best
}

/// The places, and the digits, that have had a 1.
fn marked_exact(rows: &[Row]) -> (Set, Set) {
    let (mut places, mut digits) = (Set::EMPTY, Set::EMPTY);
    for row in rows {
        for (place, (digit, mark)) in row.tiles().enumerate() {
            if mark == Mark::Exact {
                places.insert(place);
                digits.insert(digit.into());
            }
        }
    }
    (places, digits)
}

fn places_of(digit: usize, candidates: &[Set; PLACES]) -> Set {
    let mut places = Set::EMPTY;
    for place in Set::below(PLACES) {
        if candidates[place].contains(digit) {
            places.insert(place);
        }
    }
    places
}
