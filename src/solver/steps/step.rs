//! A step as a player is shown it: what it concludes, why, and what to look at.

/// A tile of the board. Rows and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Tile {
    pub(super) row: usize,
    pub(super) place: usize,
}

/// The places or the digits that marks rule out, and the rows of those marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Barred<T> {
    pub(crate) items: Vec<T>,
    pub(crate) rows: Vec<usize>,
}

/// Why a step holds. Lists ascend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The digit has a 1 in this row.
    Exact { row: usize },
    /// The digit has a 2 in this row.
    Misplaced { row: usize },
    /// The digit has nothing but 0 in this row.
    Absent { row: usize },
    /// The digit has a 0 in this row, and another copy of it has a 1 or a 2.
    Extra { row: usize },
    /// The digit has as many places left as it has proven copies.
    LastPlaces {
        /// The row that proves the copies.
        row: usize,
        /// The places that it is known to fill already.
        filled: Vec<usize>,
        /// The open places that it cannot fill.
        barred: Barred<usize>,
        /// The places that other digits fill.
        taken: Vec<usize>,
        /// The open places that are left to it, the step's own among them.
        left: Vec<usize>,
    },
    /// The place has no other digit left.
    LastDigit {
        /// The digits that marks rule out.
        barred: Barred<u8>,
        /// Those that earlier steps ruled out.
        spent: Vec<u8>,
    },
    /// A row allows no more copies of the digit than these places already hold.
    UsedUp { row: usize, filled: Vec<usize> },
    /// The copies that rows prove, and that have no place yet, need all the open places.
    FullHouse { rows: Vec<usize>, owed: Vec<u8> },
    /// No technique says so, but the exact count does.
    Exhaustion,
}

/// That a place holds a digit, or that it does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) place: usize,
    pub(crate) digit: u8,
    pub(crate) reason: Reason,
    /// The tiles that the reason reads.
    pub(super) tiles: Vec<Tile>,
    /// The candidates, by place and digit, that the step rules out or leans on being ruled out.
    pub(crate) struck: Vec<(usize, u8)>,
}

impl Step {
    pub(super) fn exhaustion(place: usize, digit: u8) -> Self {
        let struck = vec![(place, digit)];
        Self { place, digit, reason: Reason::Exhaustion, tiles: Vec::new(), struck }
    }

    /// The places of the tiles that the reason reads in the row at `index`.
    pub(crate) fn read_in(&self, index: usize) -> Vec<usize> {
        self.tiles.iter().filter(|tile| tile.row == index).map(|tile| tile.place).collect()
    }

    /// Whether the place holds the digit. Otherwise it does not.
    pub(crate) fn fills(&self) -> bool {
        match self.reason {
            Reason::Exact { .. } | Reason::LastPlaces { .. } | Reason::LastDigit { .. } => true,
            Reason::Misplaced { .. }
            | Reason::Absent { .. }
            | Reason::Extra { .. }
            | Reason::UsedUp { .. }
            | Reason::FullHouse { .. }
            | Reason::Exhaustion => false,
        }
    }
}
