//! Choosing a guess: which method serves which position.

use super::census::Census;
use super::knowledge::Knowledge;
use super::{search, shares};
use crate::rules::phone::{Length, Number, Row, Rule, Settings};

/// The guess that a hint offers, given the tries that `rows` leave. In strict mode it fits every
/// row. There is none only when no number fits.
pub fn suggest(settings: Settings, rows: &[Row]) -> Option<Number> {
    let census = Census::new(Knowledge::new(settings.rule(), settings.length(), rows))?;
    Some(choose(&census, rows, settings.tries().saturating_sub(rows.len()), settings.is_strict()))
}

/// The computer's next guess, with no limit of tries, or none when no number fits.
///
/// Whatever its clue, the guess wins or rules out a number, so the game always ends.
pub fn propose(rule: Rule, length: Length, rows: &[Row]) -> Option<Number> {
    let census = Census::new(Knowledge::new(rule, length, rows))?;
    Some(choose(&census, rows, 6_usize.saturating_sub(rows.len()).max(3), false))
}

fn choose(census: &Census, rows: &[Row], tries_left: usize, strict: bool) -> Number {
    let knowledge = census.knowledge();
    match knowledge.rule {
        _ if rows.is_empty() => Number::from_fn(knowledge.length, |place| place as u8),
        _ if tries_left <= 1 || census.total() <= 2 => shares::likeliest(census),
        Rule::Bac if tries_left > 2 && strict => shares::likeliest(census),
        Rule::Bac if tries_left > 2 => shares::probe(census, tries_left),
        _ => search::best_split(census, tries_left, strict),
    }
}
