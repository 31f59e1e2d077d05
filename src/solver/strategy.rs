//! Choosing a guess: which method serves which position.

use super::census::Census;
use super::knowledge::Knowledge;
use super::search::{Effort, best_split};
use super::{book, shares};
use crate::rules::phone::{Length, Number, Row, Rule, Settings};

/// Under `Bac`, a search beats playing by shares once this few numbers fit, and on the shortest
/// numbers, whose places never run out of tries.
const FEW_NUMBERS: u64 = 40;

/// The guess that a hint offers, given the tries that `rows` leave. In strict mode it fits every
/// row. There is none only when no number fits.
pub fn suggest(settings: Settings, rows: &[Row]) -> Option<Number> {
    let (rule, length) = (settings.rule(), settings.length());
    let census = Census::new(Knowledge::new(rule, length, rows))?;
    let tries_left = settings.tries().saturating_sub(rows.len());
    if rows.is_empty() {
        return Some(book::opening(length));
    }
    // On the last try, only a guess that can win is of any use.
    let must_fit = settings.is_strict() || tries_left == 1;
    let search = || best_split(&census, tries_left, must_fit, Effort::LIVE);
    let is_wide_open = length > Length::MIN && census.total() > FEW_NUMBERS;
    Some(match rule {
        _ if must_fit => search(),
        Rule::Bac if is_wide_open && tries_left != 2 => shares::probe(&census),
        Rule::Bac => search(),
        Rule::Counted => book::second_guess(rows).unwrap_or_else(search),
    })
}

/// The computer's next guess, or none when no number fits. It plays to win within the standard
/// tries, and goes on after them.
///
/// Whatever its clue, the guess wins or rules out a number, so the game always ends.
pub fn propose(rule: Rule, length: Length, rows: &[Row]) -> Option<Number> {
    suggest(Settings::default().with_rule(rule).with_length(length), rows)
}
