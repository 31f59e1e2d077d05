//! A step as a player is shown it: what it concludes, why, and what to look at.

use crate::solver::set::Set;

/// A tile of the board. Rows and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Tile {
    pub(super) row: usize,
    pub(super) place: usize,
}

/// Places or digits that a reason says something of, and the rows that prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cited<T> {
    pub(crate) items: Vec<T>,
    pub(crate) rows: Vec<usize>,
}

/// Why a step holds. The rows that it names are enough to prove it. Every list is in increasing order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The digit has a 1 in this row.
    Exact { row: usize },
    /// The digit has a 2 in this row.
    Misplaced { row: usize },
    /// The digit has nothing but 0 in this row.
    Absent { row: usize },
    /// The digit has a 0 in this row, while `copies` other copies of it have a 1 or a 2.
    Extra { row: usize, copies: usize },
    /// The places that are left to a digit. It fills them if they are as many as its copies.
    PlacesLeft {
        /// The row that proves the copies.
        row: usize,
        copies: usize,
        /// The places that it is known to fill already.
        filled: Cited<usize>,
        /// The open places that it cannot fill.
        barred: Cited<usize>,
        /// The places that other digits fill.
        taken: Cited<usize>,
        left: Vec<usize>,
    },
    /// The digits that are left to a place. If there is only one, it fills the place.
    DigitsLeft {
        /// The digits that marks rule out.
        barred: Cited<u8>,
        /// Those that earlier steps ruled out.
        struck: Cited<u8>,
        left: Vec<u8>,
    },
    /// A row allows no more copies of the digit than these places already hold.
    UsedUp { row: usize, filled: Cited<usize> },
    /// The proven copies that have no place yet need all the places that are not taken.
    FullHouse { taken: Cited<usize>, unplaced: Cited<u8> },
    /// Every place has had a 1, in one of these rows.
    AllFound { rows: Vec<usize> },
    /// This step puts another digit in the place.
    Taken(Box<Step>),
    /// No technique says so, but the exact count of what fits these rows does.
    Exhaustion { rows: Vec<usize> },
}

/// What a step says of one digit in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Proved,
    RuledOut,
}

/// One step of reasoning, which concludes that `place` holds `digit`, or that it does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) place: usize,
    pub(crate) digit: u8,
    pub(crate) reason: Reason,
    /// The candidates, by place and digit, that the step rules out or that it needs to be ruled out.
    pub(crate) struck: Vec<(usize, u8)>,
    /// The tiles that the reason reads.
    pub(super) tiles: Vec<Tile>,
    /// The rows of those tiles, and of the earlier steps that it builds on.
    pub(super) rows: Set,
}

impl Step {
    /// The places of the tiles that the reason reads in the row at `index`, or `None` if it does
    /// not cite that row. A row that is cited only through an earlier step has no tile to read.
    pub(crate) fn read_in(&self, index: usize) -> Option<Vec<usize>> {
        let in_row = self.tiles.iter().filter(|tile| tile.row == index);
        self.rows.contains(index).then(|| in_row.map(|tile| tile.place).collect())
    }

    /// What the step says of `digit` in `place`, if it speaks of it.
    pub(crate) fn finding(&self, place: usize, digit: u8) -> Option<Finding> {
        if self.fills() && (self.place, self.digit) == (place, digit) {
            Some(Finding::Proved)
        } else if self.struck.contains(&(place, digit)) {
            Some(Finding::RuledOut)
        } else if let Reason::Taken(other) = &self.reason {
            other.finding(place, digit)
        } else {
            None
        }
    }

    /// The places that the reason takes to be filled already.
    pub(crate) fn assumed_places(&self) -> Vec<usize> {
        match &self.reason {
            Reason::PlacesLeft { filled, taken, .. } => [&filled.items[..], &taken.items].concat(),
            Reason::UsedUp { filled, .. } => filled.items.clone(),
            Reason::FullHouse { taken, .. } => taken.items.clone(),
            Reason::Taken(other) => other.assumed_places(),
            Reason::Exact { .. }
            | Reason::Misplaced { .. }
            | Reason::Absent { .. }
            | Reason::Extra { .. }
            | Reason::DigitsLeft { .. }
            | Reason::AllFound { .. }
            | Reason::Exhaustion { .. } => Vec::new(),
        }
    }

    /// The digits that the reason takes to be crossed out of the step's place by earlier steps.
    pub(crate) fn assumed_crossings(&self) -> &[u8] {
        match &self.reason {
            Reason::DigitsLeft { struck, .. } => &struck.items,
            Reason::Taken(other) => other.assumed_crossings(),
            _ => &[],
        }
    }

    /// Whether it speaks of more than one digit.
    pub(crate) fn spans_digits(&self) -> bool {
        matches!(self.reason, Reason::Taken(_))
            || self.struck.iter().any(|&(_, digit)| digit != self.digit)
    }

    /// Whether the place holds the digit. Otherwise it does not.
    pub(crate) fn fills(&self) -> bool {
        match &self.reason {
            Reason::Exact { .. } | Reason::AllFound { .. } => true,
            Reason::PlacesLeft { copies, filled, left, .. } => {
                filled.items.len() + left.len() == *copies
            }
            Reason::DigitsLeft { left, .. } => left.len() == 1,
            Reason::Misplaced { .. }
            | Reason::Absent { .. }
            | Reason::Extra { .. }
            | Reason::UsedUp { .. }
            | Reason::FullHouse { .. }
            | Reason::Taken(_)
            | Reason::Exhaustion { .. } => false,
        }
    }
}
