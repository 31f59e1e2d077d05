//! What one mark says to the player, who sees its row and not the secret.

use super::{Mark, Row, Rule};

/// What the mark of a tile says of its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meaning {
    pub(crate) digit: u8,
    pub(crate) mark: Mark,
    pub(crate) says: Says,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Says {
    Here,
    Elsewhere,
    /// Under [`Rule::Bac`]: elsewhere, and one copy would explain all its marks in this row.
    ElsewherePerhapsOnce,
    /// Under [`Rule::Counted`]: not here, and in the number at least this many times.
    AtLeast(usize),
    /// Under [`Rule::Counted`]: in the number this many times, all marked on other tiles.
    Only(usize),
    Nowhere,
}

impl Meaning {
    pub(crate) fn of(rule: Rule, row: &Row, place: usize) -> Option<Self> {
        let (digit, mark) = row.tiles().nth(place)?;
        let exact = row.tiles().filter(|&tile| tile == (digit, Mark::Exact)).count();
        let says = match (mark, rule, row.marked_copies(digit)) {
            (Mark::Exact, ..) => Says::Here,
            (Mark::Misplaced, _, 1) => Says::Elsewhere,
            (Mark::Misplaced, Rule::Bac, _) if exact > 1 => Says::Elsewhere,
            (Mark::Misplaced, Rule::Bac, _) => Says::ElsewherePerhapsOnce,
            (Mark::Misplaced, Rule::Counted, copies) => Says::AtLeast(copies),
            (Mark::Absent, _, 0) => Says::Nowhere,
            (Mark::Absent, _, copies) => Says::Only(copies),
        };
        Some(Self { digit, mark, says })
    }
}

#[cfg(test)]
mod tests {
    use super::{Says::*, *};

    #[test]
    fn a_repeated_digit_is_read_by_the_rule_in_force() {
        let read = |rule| {
            let row = Row::marked(rule, "36499".parse().unwrap(), "99460".parse().unwrap());
            let extra = Row::marked(rule, "36499".parse().unwrap(), "99409".parse().unwrap());
            [(row, 0), (row, 2), (row, 3), (row, 4), (extra, 1)]
                .map(|(row, place)| Meaning::of(rule, &row, place).unwrap().says)
        };
        let once = ElsewherePerhapsOnce;
        assert_eq!(read(Rule::Bac), [once, Here, Elsewhere, Nowhere, once]);
        assert_eq!(read(Rule::Counted), [AtLeast(2), Here, Elsewhere, Nowhere, Only(2)]);
    }
}
