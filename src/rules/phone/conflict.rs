//! Which clue a guess ignores: strict mode refuses such a guess, and the review points it out.

use super::{Mark, Number, Row, Rule};

/// The first clue that rules a number out, and the digit at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    row: usize,
    digit: u8,
    breach: Breach,
    place: usize,
}

/// What a clue demands of a digit. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The digit must be in this place.
    MustBeAt(usize),
    /// The digit cannot be in this place.
    CannotBeAt(usize),
    /// The number holds the digit at least this many times.
    AtLeast(usize),
    /// The number holds the digit at most this many times.
    AtMost(usize),
}

impl Conflict {
    /// The first of `rows` that `number` does not fit, where the rows come from a real secret.
    pub fn find(rule: Rule, rows: &[Row], number: Number) -> Option<Self> {
        rows.iter().enumerate().find_map(|(index, row)| {
            let (digit, breach) =
                in_places(row, number).or_else(|| in_copies(rule, row, number))?;
            let place = place_to_change(rows, number, digit, breach).unwrap_or_default();
            Some(Self { row: index, digit, breach, place })
        })
    }

    /// The row whose clue is ignored, from 0.
    pub fn row(self) -> usize {
        self.row
    }

    /// The digit at fault.
    pub fn digit(self) -> u8 {
        self.digit
    }

    /// What the clue demands of that digit.
    pub fn breach(self) -> Breach {
        self.breach
    }

    /// A place of the number where another digit would meet that demand.
    pub fn place(self) -> usize {
        self.place
    }
}

/// Where to put the cursor so that the player can mend `number`.
fn place_to_change(rows: &[Row], number: Number, digit: u8, breach: Breach) -> Option<usize> {
    let played_at = |place| rows.iter().filter_map(move |row| row.tiles().nth(place));
    let mut open = (0..number.length().get())
        .filter(|&place| played_at(place).all(|(_, mark)| mark != Mark::Exact));
    let has_digit = |place: usize| number.digits()[place] == digit;
    match breach {
        Breach::MustBeAt(place) | Breach::CannotBeAt(place) => Some(place),
        Breach::AtMost(_) => {
            let is_found = |place| played_at(place).any(|tile| tile == (digit, Mark::Exact));
            (0..number.length().get()).find(|&place| has_digit(place) && !is_found(place))
        }
        Breach::AtLeast(_) => {
            open.find(|&place| !has_digit(place) && played_at(place).all(|tile| tile.0 != digit))
        }
    }
}

/// A digit that `number` lacks in a place marked 1, or repeats in a place that `row` rules out.
fn in_places(row: &Row, number: Number) -> Option<(u8, Breach)> {
    row.tiles().zip(number.digits()).enumerate().find_map(|(place, ((digit, mark), &played))| {
        let is_in_secret = row.marked_copies(digit) > 0;
        match (mark == Mark::Exact, played == digit) {
            (true, false) => Some((digit, Breach::MustBeAt(place))),
            // "There is no 7" says more than "the 7 is not here", and `in_copies` says it.
            (false, true) if is_in_secret => Some((digit, Breach::CannotBeAt(place))),
            _ => None,
        }
    })
}

/// A digit of which `number` has fewer or more copies than `row` allows.
fn in_copies(rule: Rule, row: &Row, number: Number) -> Option<(u8, Breach)> {
    row.tiles().find_map(|(digit, mark)| {
        let marked = row.marked_copies(digit);
        let proven = match rule {
            Rule::Bac => marked.min(1),
            Rule::Counted => marked,
        };
        let copies = number.copies_of(digit);
        if copies < proven {
            Some((digit, Breach::AtLeast(proven)))
        } else if mark == Mark::Absent && copies > proven {
            Some((digit, Breach::AtMost(proven)))
        } else {
            None
        }
    })
}
