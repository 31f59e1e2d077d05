//! How a guess splits the numbers that fit, exactly, however many they are.
//!
//! A clue tells which places are right, and how many of the guess's copies of each digit the
//! secret has. So numbers are begun from the left, as in a [`Census`]; they part ways at each
//! place, by whether it is right, and those with the same copies so far are counted together.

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
    let mut groups = vec![(0, vec![Beginning { tally: 0, debt: census.whole_debt(), ways: 1 }])];
    while let Some((place, group)) = groups.pop() {
        let Some(&guessed) = guess.digits().get(place) else {
            group.iter().for_each(|numbers| visit(numbers.ways));
            pace.spend(group.len() * VISIT).await;
            continue;
        };
        let (allowed, right) = (census.knowledge().allowed[place], Set::only(guessed.into()));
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
    debt: usize,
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
        let (mut caps, mut units, mut size) = ([0; DIGITS], [0; DIGITS], 1);
        for digit in Set::below(DIGITS) {
            let copies = guess.copies_of(digit as u8) as u32;
            let marked = match knowledge.rule {
                Rule::Bac => copies.min(1),
                Rule::Counted => copies,
            };
            (caps[digit], units[digit]) = (marked.max(knowledge.fewest[digit].into()), size);
            size *= caps[digit] + 1;
        }
        Self { census, caps, units, ways: vec![0; size as usize].into() }
    }

    /// What `group` becomes with one of `digits` in `place`, less what cannot be finished.
    fn extend(&mut self, group: &[Beginning], place: usize, digits: Set) -> Vec<Beginning> {
        let mut longer = Vec::new();
        for &Beginning { tally, debt, ways } in group {
            for digit in digits {
                let (debt, endings) = self.census.write(place, digit, debt);
                if endings == 0 {
                    continue;
                }
                let (cap, unit) = (self.caps[digit], self.units[digit]);
                let tally = if tally / unit % (cap + 1) < cap { tally + unit } else { tally };
                if self.ways[tally as usize] == 0 {
                    longer.push(Beginning { tally, debt, ways: 0 });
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
