//! The grid of candidates, and the techniques that narrow it.
//!
//! Puzzles are made by these techniques, so a change to what they deduce changes the puzzles.

use crate::rules::phone::{Length, Mark, Row, Rule};
use crate::solver::DIGITS;
use crate::solver::knowledge::Knowledge;
use crate::solver::set::Set;

/// A way to go beyond the marks, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solver) enum Technique {
    /// A digit with one proven copy has one place left.
    LastPlace,
    /// A place has one digit left.
    LastDigit,
    /// A digit with several proven copies has as many places left.
    Copies,
    /// Every copy that a digit may have is placed.
    UsedUp,
    /// The proven copies that are still to place are as many as the open places.
    FullHouse,
}

/// One use of a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deduction {
    pub(super) technique: Technique,
    pub(super) digit: usize,
    /// The one place that the digit fills, or all those that it is struck from.
    pub(super) places: Set,
}

/// Where each digit can still be.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Grid {
    /// For each digit, the places that it fills or may fill.
    homes: [Set; DIGITS],
    /// The places that neither a mark 1 nor a step has filled.
    open: Set,
    /// For each digit, the copies that the rows prove.
    fewest: [u8; DIGITS],
    /// For each digit, the copies that the rows allow.
    most: [u8; DIGITS],
}

impl Grid {
    /// The grid with the marks of `rows` copied in, and nothing deduced.
    pub(in crate::solver) fn new(rule: Rule, length: Length, rows: &[Row]) -> Self {
        let Knowledge { allowed, fewest, most, .. } = Knowledge::new(rule, length, rows);
        let mut grid =
            Self { homes: [Set::EMPTY; DIGITS], open: Set::below(length.get()), fewest, most };
        for place in grid.open {
            for digit in allowed[place] {
                if most[digit] > 0 {
                    grid.homes[digit].insert(place);
                }
            }
        }
        for row in rows {
            for (place, &mark) in row.clue().marks().iter().enumerate() {
                if mark == Mark::Exact {
                    grid.open.remove(place);
                }
            }
        }
        grid
    }

    /// The grid with the marks of both grids' rows.
    pub(in crate::solver) fn with(mut self, other: &Self) -> Self {
        for digit in Set::below(DIGITS) {
            self.homes[digit] = self.homes[digit].intersection(other.homes[digit]);
            self.fewest[digit] = self.fewest[digit].max(other.fewest[digit]);
            self.most[digit] = self.most[digit].min(other.most[digit]);
        }
        self.open = self.open.intersection(other.open);
        self
    }

    /// Takes every step up to `hardest`, and returns in how many rounds. A round takes all the
    /// steps that are open at its start.
    pub(in crate::solver) fn solve(&mut self, hardest: Technique) -> usize {
        let mut rounds = 0;
        loop {
            let (before, mut has_moved) = (*self, false);
            before.deduce(hardest, |deduction| {
                self.apply(deduction);
                has_moved = true;
            });
            if !has_moved {
                return rounds;
            }
            rounds += 1;
        }
    }

    /// How many candidates the open places have in all: none once the board is solved.
    pub(in crate::solver) fn candidates(&self) -> usize {
        Set::below(DIGITS).into_iter().map(|digit| self.openings(digit).size()).sum()
    }

    /// Calls `found` with each deduction that is open, of the techniques up to `hardest`.
    pub(super) fn deduce(&self, hardest: Technique, mut found: impl FnMut(Deduction)) {
        let (mut seen, mut contested, mut owed) = (Set::EMPTY, Set::EMPTY, 0);
        for digit in Set::below(DIGITS) {
            contested = contested.union(seen.intersection(self.homes[digit]));
            seen = seen.union(self.homes[digit]);
            owed += self.owed(digit);
        }
        for digit in Set::below(DIGITS) {
            let openings = self.openings(digit);
            if openings == Set::EMPTY {
                continue;
            }
            let mut offer = |technique, places| {
                if technique <= hardest {
                    found(Deduction { technique, digit, places });
                }
            };
            if self.homes[digit].size() == self.proven(digit) {
                let is_single = self.proven(digit) == 1;
                let technique = if is_single { Technique::LastPlace } else { Technique::Copies };
                openings.into_iter().for_each(|place| offer(technique, Set::only(place)));
            }
            for place in openings.difference(contested) {
                offer(Technique::LastDigit, Set::only(place));
            }
            if self.filled_by(digit).size() == usize::from(self.most[digit]) {
                offer(Technique::UsedUp, openings);
            }
            if owed == self.open.size() && self.owed(digit) == 0 {
                offer(Technique::FullHouse, openings);
            }
        }
    }

    pub(super) fn apply(&mut self, Deduction { technique, digit, places }: Deduction) {
        match technique {
            Technique::LastPlace | Technique::LastDigit | Technique::Copies => {
                for other in Set::below(DIGITS).difference(Set::only(digit)) {
                    self.homes[other] = self.homes[other].difference(places);
                }
                self.open = self.open.difference(places);
            }
            Technique::UsedUp | Technique::FullHouse => {
                self.homes[digit] = self.homes[digit].difference(places);
            }
        }
    }

    pub(super) fn open(&self) -> Set {
        self.open
    }

    /// The digits that `place` can still hold.
    pub(in crate::solver) fn digits_of(&self, place: usize) -> Set {
        Set::below(DIGITS).into_iter().filter(|&digit| self.homes[digit].contains(place)).collect()
    }

    /// The open places that `digit` may fill.
    #[inline(always)]
    pub(super) fn openings(&self, digit: usize) -> Set {
        self.homes[digit].intersection(self.open)
    }

    /// The places that `digit` is known to fill.
    #[inline(always)]
    pub(super) fn filled_by(&self, digit: usize) -> Set {
        self.homes[digit].difference(self.open)
    }

    /// How many copies of `digit` the rows prove.
    #[inline(always)]
    pub(super) fn proven(&self, digit: usize) -> usize {
        self.fewest[digit].into()
    }

    /// How many of those have no place yet.
    #[inline(always)]
    pub(super) fn owed(&self, digit: usize) -> usize {
        self.proven(digit).saturating_sub(self.filled_by(digit).size())
    }
}
