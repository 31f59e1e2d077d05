//! Choosing a guess: which method serves which position.

use super::census::Census;
use super::knowledge::Knowledge;
use super::search::{Effort, best_split};
use super::work::{Pace, Work};
use super::{book, shares};
use crate::rules::phone::{Length, Number, Row, Rule, Settings};

/// Under `Bac`, a search plays better than [`shares::probe`] once at most this many numbers fit. It
/// also does on the shortest numbers, whose places never run out of tries.
const FEW_NUMBERS: u64 = 40;

/// The guess that a hint offers, given the tries that `rows` leave. In strict mode it fits every
/// row. There is none only when no number fits.
pub fn suggest(settings: Settings, rows: &[Row]) -> Option<Number> {
    suggestion(settings, rows).finish()
}

/// The computer's next guess, or none when no number fits. It plays to win within the standard
/// tries, and goes on after them.
///
/// Whatever its clue, the guess wins or rules out a number, so the game always ends.
pub fn proposal(rule: Rule, length: Length, rows: &[Row]) -> Work<Option<Number>> {
    suggestion(computer_settings(rule, length), rows)
}

/// How many guesses [`proposal`] needs to find `secret`. It can be more than a game allows.
///
/// ```
/// use devinettes::rules::phone::Rule;
///
/// assert_eq!(devinettes::solver::par(Rule::Bac, "01234567".parse()?), 1);
/// # Ok::<(), devinettes::rules::phone::ShapeError>(())
/// ```
pub fn par(rule: Rule, secret: Number) -> usize {
    play_for_par(rule, secret).finish()
}

/// [`suggest`], in slices.
pub(crate) fn suggestion(settings: Settings, rows: &[Row]) -> Work<Option<Number>> {
    let rows = rows.to_vec();
    Work::new(async move |pace| choose(settings, &rows, pace).await)
}

/// [`par`], in slices.
pub(crate) fn play_for_par(rule: Rule, secret: Number) -> Work<usize> {
    Work::new(async move |pace| play_until_found(rule, secret, pace).await.len())
}

/// The rows that [`proposal`] plays to find `secret`, the winning one included.
pub(crate) fn computer_game(rule: Rule, secret: Number) -> Work<Vec<Row>> {
    Work::new(async move |pace| play_until_found(rule, secret, pace).await)
}

async fn play_until_found(rule: Rule, secret: Number, pace: &mut Pace) -> Vec<Row> {
    let settings = computer_settings(rule, secret.length());
    let mut rows = Vec::new();
    while let Some(guess) = choose(settings, &rows, pace).await {
        rows.push(Row::marked(rule, secret, guess));
        if guess == secret {
            break;
        }
    }
    rows
}

fn computer_settings(rule: Rule, length: Length) -> Settings {
    Settings::default().with_rule(rule).with_length(length)
}

pub(super) async fn choose(settings: Settings, rows: &[Row], pace: &mut Pace) -> Option<Number> {
    let rule = settings.rule();
    let length = settings.length();
    let census = Census::new(Knowledge::new(rule, length, rows))?;
    pace.spend(2 * census.effort()).await;
    let tries_left = settings.tries().saturating_sub(rows.len());
    if rows.is_empty() {
        return Some(book::opening(length));
    }
    // On the last try, only a guess that can win is of any use.
    let must_fit = settings.is_strict() || tries_left == 1;
    let is_wide_open = length > Length::MIN && census.total() > FEW_NUMBERS;
    let without_search = match rule {
        _ if must_fit => None,
        Rule::Bac => (is_wide_open && tries_left != 2).then(|| shares::probe(&census)),
        Rule::Counted => book::second_guess(rows),
    };
    Some(match without_search {
        Some(guess) => guess,
        None => best_split(&census, tries_left, must_fit, Effort::LIVE, pace).await,
    })
}
