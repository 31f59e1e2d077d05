//! Reasoning as a person does: one small step at a time, each with its reason.
//!
//! The steps cross candidates out of a [`Grid`] of places by digits. If the rows leave one number,
//! the steps find it without any guessing, which is what makes a puzzle fair.

mod grid;
mod hint;
mod marks;
mod reasoning;
mod reasons;
mod step;
#[cfg(test)]
mod tests;

pub(super) use grid::{Grid, Technique};
pub use hint::{Hint, hint};
pub(super) use marks::barring_step;
pub(crate) use marks::mark_steps;
pub use step::Step;
pub(crate) use step::{Cited, Finding, Reason};

use crate::rules::phone::{Length, Row, Rule};
use crate::rules::puzzle::Puzzle;
use grid::Deduction;
use reasoning::Reasoning;
use reasons::Explainer;

/// Every deduction that can be made now, each with its explanation.
fn possible_steps(reasoning: &Reasoning) -> Vec<(Deduction, Step)> {
    let mut open = Vec::new();
    reasoning.grid.deduce(Technique::FullHouse, |deduction| {
        open.push((deduction, Explainer::new(reasoning).explain(deduction)));
    });
    open
}

/// The easier technique comes first, and then the step with less to read.
fn difficulty((deduction, step): &(Deduction, Step)) -> (Technique, usize) {
    (deduction.technique, step.tiles.len())
}

/// All the steps that the rows allow: first each mark 1, then the easiest deduction at each turn.
/// If the rows leave one number, then for each place there is one step that fills it.
pub(super) fn chain(rule: Rule, length: Length, rows: &[Row]) -> Vec<Step> {
    let mut reasoning = Reasoning::new(rule, length, rows);
    reasoning.steps.extend(mark_steps(rows).filter(Step::fills));
    // Once one copy of a digit is placed, its other copies come first.
    let mut placing = None;
    loop {
        let copied = |next: Deduction| (next.technique == Technique::Copies).then_some(next.digit);
        let rank = |next: &(Deduction, Step)| {
            (placing.is_none() || copied(next.0) != placing, difficulty(next))
        };
        let Some(next) = possible_steps(&reasoning).into_iter().min_by_key(rank) else {
            return reasoning.steps;
        };
        placing = copied(next.0);
        reasoning.take(next);
    }
}

/// Why `digit` is not in `place`, on a board that [`chain`] solves. The reason is a mark, or else a
/// step that the player `can_follow` from what they have written so far.
///
/// There is none if the digit is right, or if it is wrong for a reason that is still steps away.
pub(crate) fn objection(
    puzzle: &Puzzle,
    place: usize,
    digit: u8,
    can_follow: &dyn Fn(&Step) -> bool,
) -> Option<Step> {
    if let Some(mark) = barring_step(puzzle.rows(), place, digit) {
        return Some(mark);
    }
    let steps = chain(puzzle.rule(), puzzle.solution().length(), puzzle.rows());
    for step in steps.into_iter().filter(can_follow) {
        if step.fills() && step.place == place && step.digit != digit {
            let reason = Reason::Taken(Box::new(step.clone()));
            return Some(Step { digit, reason, struck: vec![(place, digit)], ..step });
        }
        if !step.fills() && step.digit == digit && step.struck.contains(&(place, digit)) {
            return Some(Step { place, ..step });
        }
    }
    None
}
