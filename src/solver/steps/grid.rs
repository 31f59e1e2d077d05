//! The grid of candidates, and the techniques that narrow it.
//!
//! Puzzles are made by these techniques, so a change to what they deduce changes the puzzles.

use crate::rules::phone::{Length, Mark, Row, Rule};
use crate::solver::DIGITS;
use crate::solver::knowledge::Knowledge;
use crate::solver::set::Set;

/// A way to deduce more than a single mark says. The easiest comes first.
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
    places: [Set; DIGITS],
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
            Self { places: [Set::EMPTY; DIGITS], open: Set::below(length.get()), fewest, most };
        for place in grid.open {
            for digit in allowed[place] {
                if most[digit] > 0 {
                    grid.places[digit].insert(place);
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

    /// The grid that the rows of this grid and of `other` give together.
    pub(in crate::solver) fn with(mut self, other: &Self) -> Self {
        for digit in Set::below(DIGITS) {
            self.places[digit] = self.places[digit].intersection(other.places[digit]);
            self.fewest[digit] = self.fewest[digit].max(other.fewest[digit]);
            self.most[digit] = self.most[digit].min(other.most[digit]);
        }
        self.open = self.open.intersection(other.open);
        self
    }

    /// Takes every step that is no harder than `hardest`, and returns how many rounds that took.
    /// A round takes all the steps that are possible at its start.
    pub(in crate::solver) fn solve(&mut self, hardest: Technique) -> usize {
        let mut rounds = 0;
        loop {
            let before = *self;
            let mut has_moved = false;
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
        Set::below(DIGITS).into_iter().map(|digit| self.open_places(digit).size()).sum()
    }

    /// Calls `found` with each deduction that is possible now and no harder than `hardest`.
    pub(super) fn deduce(&self, hardest: Technique, mut found: impl FnMut(Deduction)) {
        let mut seen = Set::EMPTY;
        // The places that two digits or more could still fill.
        let mut contested = Set::EMPTY;
        let mut unplaced = 0;
        for digit in Set::below(DIGITS) {
            contested = contested.union(seen.intersection(self.places[digit]));
            seen = seen.union(self.places[digit]);
            unplaced += self.unplaced_copies(digit);
        }
        for digit in Set::below(DIGITS) {
            let open_places = self.open_places(digit);
            if open_places == Set::EMPTY {
                continue;
            }
            let mut offer = |technique, places| {
                if technique <= hardest {
                    found(Deduction { technique, digit, places });
                }
            };
            if self.places[digit].size() == self.proven(digit) {
                let is_single = self.proven(digit) == 1;
                let technique = if is_single { Technique::LastPlace } else { Technique::Copies };
                for place in open_places {
                    offer(technique, Set::only(place));
                }
            }
            for place in open_places.difference(contested) {
                offer(Technique::LastDigit, Set::only(place));
            }
            if self.filled_by(digit).size() == usize::from(self.most[digit]) {
                offer(Technique::UsedUp, open_places);
            }
            if unplaced == self.open.size() && self.unplaced_copies(digit) == 0 {
                offer(Technique::FullHouse, open_places);
            }
        }
    }

    pub(super) fn apply(&mut self, Deduction { technique, digit, places }: Deduction) {
        match technique {
            Technique::LastPlace | Technique::LastDigit | Technique::Copies => {
                for other in Set::below(DIGITS).difference(Set::only(digit)) {
                    self.places[other] = self.places[other].difference(places);
                }
                self.open = self.open.difference(places);
            }
            Technique::UsedUp | Technique::FullHouse => {
                self.places[digit] = self.places[digit].difference(places);
            }
        }
    }

    pub(super) fn open(&self) -> Set {
        self.open
    }

    /// The digits that `place` can still hold.
    pub(in crate::solver) fn digits_of(&self, place: usize) -> Set {
        Set::below(DIGITS).into_iter().filter(|&digit| self.places[digit].contains(place)).collect()
    }

    /// The open places that `digit` may fill.
    #[inline(always)]
    pub(super) fn open_places(&self, digit: usize) -> Set {
        self.places[digit].intersection(self.open)
    }

    /// The places that `digit` is known to fill.
    #[inline(always)]
    pub(super) fn filled_by(&self, digit: usize) -> Set {
        self.places[digit].difference(self.open)
    }

    /// How many copies of `digit` the rows prove.
    #[inline(always)]
    pub(super) fn proven(&self, digit: usize) -> usize {
        self.fewest[digit].into()
    }

    /// How many of the proven copies of `digit` have no place yet.
    #[inline(always)]
    pub(super) fn unplaced_copies(&self, digit: usize) -> usize {
        self.proven(digit).saturating_sub(self.filled_by(digit).size())
    }
}
