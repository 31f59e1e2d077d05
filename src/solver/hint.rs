//! A hint's first press in the phone game: a step with its reason, wherever there is one.

use super::DIGITS;
use super::fact::{Fact, fact};
use super::steps::{self, Step, barring_tile, mark_step};
use crate::rules::phone::{Length, Mark, Row, Rule};

/// What can be said of the rows without giving a guess away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The easiest step beyond the marks, or else a mark that bears on the fact.
    pub(crate) step: Option<Step>,
    /// What the marks add up to, when no step goes beyond them.
    pub(crate) fact: Option<Fact>,
}

pub(crate) fn hint(rule: Rule, length: Length, rows: &[Row]) -> Hint {
    if let Some(step) = steps::beyond_the_marks(rule, length, rows) {
        return Hint { step: Some(step), fact: None };
    }
    let fact = fact(rule, length, rows);
    let bar = |place, digit| mark_step(rows, barring_tile(rows, place, digit)?);
    let step = match fact {
        Fact::OnlyAt { digit, .. } => (0..length.get()).find_map(|place| bar(place, digit)),
        Fact::Place { place, .. } => {
            let bars = (0..DIGITS as u8).filter_map(|digit| bar(place, digit));
            // A digit that is barred from this place alone says more of it than an absent one.
            bars.min_by_key(|step| (step.place != place, step.struck.len()))
                .map(|mut step| {
                    step.place = place;
                    step
                })
                .or_else(|| steps::example_of(Mark::Exact, rows))
        }
        Fact::Absent { .. } | Fact::Untried { .. } => None,
    };
    Hint { step, fact: Some(fact) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::SplitMix64;
    use crate::rules::phone::Number;

    #[test]
    fn a_fact_about_a_place_comes_with_a_true_step() {
        let mut chance = SplitMix64::new(3);
        let mut facts = 0;
        for case in 0..300 {
            let (rule, length) = ([Rule::Bac, Rule::Counted][case % 2], Length::STANDARD);
            let mut draw = || Number::draw(length, &mut chance);
            let secret = draw();
            let rows: Vec<_> = (0..case % 5).map(|_| Row::marked(rule, secret, draw())).collect();
            let Hint { step, fact } = hint(rule, length, &rows);
            if matches!(fact, Some(Fact::OnlyAt { .. } | Fact::Place { .. })) {
                assert!(step.is_some(), "{fact:?} of {rows:?}");
                facts += 1;
            }
            if let Some(step) = step {
                assert_eq!(secret.digits()[step.place] == step.digit, step.fills(), "{step:?}");
            }
        }
        assert!(facts > 30, "{facts}");
    }
}
