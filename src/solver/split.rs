//! Counting exactly how many numbers each possible clue of a guess would leave.
//!
//! A clue tells which places are right, and how many of the guess's copies of each digit the
//! secret has. So numbers are written from the left, as in a [`Census`]. At each place they are
//! split in two groups: those that match the guess there, and the others. Within a group, numbers
//! with the same copies of each digit so far are counted together, and never listed.

use super::DIGITS;
use super::census::Census;
use super::set::Set;
use super::work::Pace;
use crate::rules::phone::{Number, Rule};

/// The effort of visiting a clue, beside that of writing a digit.
const VISIT: usize = 8;

/// Calls `visit` once for each clue that `guess` can get, with how many numbers that clue leaves.
pub(super) async fn split(
    census: &Census,
    guess: Number,
    pace: &mut Pace,
    mut visit: impl FnMut(u64),
) {
    let mut tallies = Tallies::new(census, guess);
    let mut groups =
        vec![(0, vec![Beginning { tally: 0, missing: census.all_missing(), ways: 1 }])];
    while let Some((place, group)) = groups.pop() {
        let Some(&guessed) = guess.digits().get(place) else {
            for numbers in &group {
                visit(numbers.ways);
            }
            pace.spend(group.len() * VISIT).await;
            continue;
        };
        let allowed = census.knowledge().allowed[place];
        let right = Set::only(guessed.into());
        for digits in [allowed.intersection(right), allowed.difference(right)] {
            let longer = tallies.extend(&group, place, digits);
            if !longer.is_empty() {
                groups.push((place + 1, longer));
            }
        }
        pace.spend(group.len() * allowed.size()).await;
    }
}

/// The beginnings of numbers that are right in the same places and have the same tally.
#[derive(Clone, Copy)]
struct Beginning {
    tally: u32,
    missing: usize,
    ways: u64,
}

/// A tally is the copies of each digit so far, as far as they matter, written as one number in
/// which each digit has a base of its own.
struct Tallies<'a> {
    census: &'a Census,
    /// For each digit, how many copies matter: those of the guess, or those already proven.
    caps: [u32; DIGITS],
    /// For each digit, what one more copy adds to a tally.
    units: [u32; DIGITS],
    /// By tally: the ways counted so far by [`Self::extend`], which leaves them at 0.
    ways: Box<[u64]>,
}

impl<'a> Tallies<'a> {
    fn new(census: &'a Census, guess: Number) -> Self {
        let knowledge = census.knowledge();
        let mut caps = [0; DIGITS];
        let mut units = [0; DIGITS];
        let mut size = 1;
        for digit in Set::below(DIGITS) {
            let copies = guess.copies_of(digit as u8) as u32;
            let marked = match knowledge.rule {
                Rule::Bac => copies.min(1),
                Rule::Counted => copies,
            };
            caps[digit] = marked.max(knowledge.fewest[digit].into());
            units[digit] = size;
            size *= caps[digit] + 1;
        }
        Self { census, caps, units, ways: vec![0; size as usize].into() }
    }

    /// Adds one of `digits`, in `place`, to each beginning of `group`. A beginning that no fitting
    /// number starts with is left out.
    fn extend(&mut self, group: &[Beginning], place: usize, digits: Set) -> Vec<Beginning> {
        let mut longer = Vec::new();
        for &Beginning { tally, missing, ways } in group {
            for digit in digits {
                let (missing, completions) = self.census.write(place, digit, missing);
                if completions == 0 {
                    continue;
                }
                let cap = self.caps[digit];
                let unit = self.units[digit];
                let tally = if tally / unit % (cap + 1) < cap { tally + unit } else { tally };
                if self.ways[tally as usize] == 0 {
                    longer.push(Beginning { tally, missing, ways: 0 });
                }
                self.ways[tally as usize] += ways;
            }
        }
        for beginning in &mut longer {
            beginning.ways = std::mem::take(&mut self.ways[beginning.tally as usize]);
        }
        longer
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::rules::phone::{Length, Row};
    use crate::rules::{Chance, SplitMix64};
    use crate::solver::knowledge::Knowledge;
    use crate::solver::work::Work;

    #[test]
    fn the_classes_are_those_of_marking_every_number_that_fits() {
        let mut chance = SplitMix64::new(14);
        for case in 0..120 {
            let rule = [Rule::Bac, Rule::Counted][case % 2];
            // Few different digits make for repeats.
            let highest = [2, 4, 9][case % 3];
            let mut draw = || Number::from_fn(Length::MIN, |_| chance.up_to(highest) as u8);
            let (secret, guess) = (draw(), draw());
            let rows: Vec<_> = (0..case % 5).map(|_| Row::marked(rule, secret, draw())).collect();
            let census = Census::new(Knowledge::new(rule, Length::MIN, &rows)).unwrap();

            let mut classes = BTreeMap::new();
            for rank in 0..census.total() {
                *classes.entry(rule.clue(census.nth(rank), guess)).or_insert(0) += 1;
            }
            let mut expected: Vec<u64> = classes.into_values().collect();
            let work = Work::new(async move |pace| {
                let mut sizes = Vec::new();
                split(&census, guess, pace, |size| sizes.push(size)).await;
                sizes
            });
            let mut sizes = work.finish();
            sizes.sort_unstable();
            expected.sort_unstable();
            assert_eq!(sizes, expected, "{guess} after {rows:?}");
        }
    }
}
