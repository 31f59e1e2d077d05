//! What follows from the rows: how many numbers fit, with which digits, and why none does.

use super::PLACES;
use super::census::{Census, candidates};
use super::knowledge::Knowledge;
use super::set::Set;
use crate::rules::phone::{Length, Row, Rule};

/// How many numbers of `length` fit every row.
pub fn count(rule: Rule, length: Length, rows: &[Row]) -> u64 {
    Census::new(Knowledge::new(rule, length, rows)).map_or(0, |census| census.total())
}

/// For each place, the digits that some fitting number holds there, in ascending order.
pub fn pencil_marks(rule: Rule, length: Length, rows: &[Row]) -> Vec<Vec<u8>> {
    let census = Census::new(Knowledge::new(rule, length, rows));
    let candidates = census.map_or([Set::EMPTY; PLACES], |census| candidates(&census.shares()));
    candidates[..length.get()].iter().map(|digits| digits.to_digits()).collect()
}

/// The indices, ascending, of rows that cannot all be true, though they can without any one of
/// them. There are none if some number fits every row.
///
/// ```
/// use devinettes::rules::phone::{Length, Row, Rule};
///
/// let rows = [
///     Row::new("0123".parse()?, "1000".parse()?)?,
///     Row::new("4567".parse()?, "0200".parse()?)?,
///     Row::new("8900".parse()?, "0000".parse()?)?,
/// ];
/// assert_eq!(devinettes::solver::contradiction(Rule::Bac, Length::MIN, &rows), [0, 2]);
/// # Ok::<(), devinettes::rules::phone::ShapeError>(())
/// ```
pub fn contradiction(rule: Rule, length: Length, rows: &[Row]) -> Vec<usize> {
    culprits(Knowledge::new(rule, length, &[]), rows)
}

/// The indices of the earliest rows that together contradict `blamed`. Each of them is needed:
/// without any one, there is no contradiction.
pub(super) fn culprits(mut blamed: Knowledge, rows: &[Row]) -> Vec<usize> {
    let mut culprits = Vec::new();
    let mut suspects = rows;
    // The first row that leaves no number is needed. The other rows that are needed come before it.
    while let Some(culprit) = first_impossible(blamed, suspects) {
        culprits.insert(0, culprit);
        blamed.add_row(&rows[culprit]);
        suspects = &rows[..culprit];
    }
    culprits
}

/// The first row after which no number fits. It is `None` too if no number fits `knowledge` alone.
fn first_impossible(mut knowledge: Knowledge, rows: &[Row]) -> Option<usize> {
    Census::new(knowledge)?;
    rows.iter().position(|row| {
        let before = knowledge;
        knowledge.add_row(row);
        knowledge != before && Census::new(knowledge).is_none()
    })
}
