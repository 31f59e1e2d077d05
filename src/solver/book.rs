//! The guesses that are worked out ahead: the first, and under `Counted` the second.
//!
//! After a first guess of eight different digits, all that matters is how many 1s and 2s came back.
//! `01234567` marked `11200000` is the same problem as `76543210` marked `00000211`, with the places
//! in another order. So a small table can hold the result of a long search for every such position.

use super::census::Census;
use super::knowledge::Knowledge;
use super::search::{Effort, best_split};
use super::set::Set;
use super::work::Work;
use super::{DIGITS, PLACES, pool};
use crate::rules::phone::{Length, Mark, Number, Row, Rule};

const LENGTH: usize = Length::STANDARD.get();

/// The second guess after `01234567` got some 1s, then some 2s, then 0s: a line for each count of
/// 1s, and in it an entry for each count of 2s. `cargo xtask book` writes it.
const SECOND_GUESSES: &str = include_str!("book.txt");

/// The first guess: as many different digits as there are places.
pub(super) fn opening(length: Length) -> Number {
    Number::from_fn(length, |place| place as u8)
}

/// The guess to follow `rows` under `Counted`, if the table has one.
pub(super) fn second_guess(rows: &[Row]) -> Option<Number> {
    let [row] = rows else {
        return None;
    };
    // What each place and each digit of the table's position is called in this one.
    let mut places = [0; PLACES];
    let mut digits = [0; DIGITS];
    let mut unnamed = Set::below(DIGITS);
    let mut counts = [0; 3];
    let mut named = 0;
    for (kind, count) in [Mark::Exact, Mark::Misplaced, Mark::Absent].into_iter().zip(&mut counts) {
        for (place, (digit, mark)) in row.tiles().enumerate() {
            if mark == kind {
                places[place] = named;
                digits[named] = digit;
                unnamed.remove(digit.into());
                named += 1;
                *count += 1;
            }
        }
    }
    if named != LENGTH || unnamed.size() != DIGITS - LENGTH {
        return None;
    }
    digits[LENGTH..].copy_from_slice(&unnamed.to_digits());
    let entry: Number = entry(counts[0], counts[1])?.parse().ok()?;
    let digit_at = |place: usize| digits[usize::from(entry.digits()[places[place]])];
    Some(Number::from_fn(Length::STANDARD, digit_at))
}

fn entry(exact: usize, misplaced: usize) -> Option<&'static str> {
    SECOND_GUESSES.split('\n').nth(exact)?.split(' ').nth(misplaced)
}

/// The text of `book.txt`, from the long search itself.
pub fn search_book() -> String {
    let line = |exact| {
        let guesses = (0..=LENGTH - exact).map_while(|misplaced| search(exact, misplaced));
        guesses.map(|guess| guess.to_string()).collect::<Vec<_>>().join(" ") + "\n"
    };
    (0..LENGTH).map(line).collect()
}

/// The best second guess that a long search finds, unless no number gives that clue.
fn search(exact: usize, misplaced: usize) -> Option<Number> {
    let effort = Effort { sample: pool::CAPACITY, guesses: 24_000, clues: usize::MAX };
    let rows = [position(exact, misplaced)?];
    let census = Census::new(Knowledge::new(Rule::Counted, Length::STANDARD, &rows))?;
    Some(Work::new(async move |pace| best_split(&census, 5, false, effort, pace).await).finish())
}

/// The opening with `exact` 1s, then `misplaced` 2s, then 0s.
fn position(exact: usize, misplaced: usize) -> Option<Row> {
    let clue = format!("{:0<LENGTH$}", "1".repeat(exact) + &"2".repeat(misplaced));
    Row::new(opening(Length::STANDARD), clue.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::count;

    /// The whole search takes a minute, so `.ci/run` checks the rest.
    #[test]
    fn the_entries_that_are_quick_to_find_are_those_of_todays_search() {
        for (exact, misplaced) in [(0, 0), (4, 4), (5, 2), (6, 0), (6, 1), (7, 0)] {
            let found = search(exact, misplaced).unwrap().to_string();
            assert_eq!(entry(exact, misplaced), Some(&*found), "run `cargo xtask book`");
        }
    }

    #[test]
    fn every_clue_that_does_not_win_has_an_entry() {
        for exact in 0..LENGTH {
            for misplaced in 0..=LENGTH - exact {
                let rows = [position(exact, misplaced).unwrap()];
                let is_possible = count(Rule::Counted, Length::STANDARD, &rows) > 0;
                assert_eq!(second_guess(&rows).is_some(), is_possible, "{exact}, {misplaced}");
            }
        }
    }

    #[test]
    fn an_entry_follows_the_digits_and_places_of_the_guess() {
        // Digits 4, 9, 1, 6, 7, 8, 2, 3, in places 2, 7, 0, 3, 5, 1, 4, 6, stand for 0 to 7.
        let row = Row::new("18462739".parse().unwrap(), "20120201".parse().unwrap()).unwrap();
        let entry = second_guess(&[position(2, 3).unwrap()]).unwrap();
        let renamed =
            |place: usize| [4, 9, 1, 6, 7, 8, 2, 3, 0, 5][usize::from(entry.digits()[place])];
        assert_eq!(second_guess(&[row]).unwrap().digits(), [2, 5, 0, 3, 6, 4, 7, 1].map(renamed));
    }

    #[test]
    fn other_openings_are_not_in_the_table() {
        for (guess, clue) in
            [("01234566", "00000000"), ("0123", "0000"), ("012345678", "000000001")]
        {
            let row = Row::new(guess.parse().unwrap(), clue.parse().unwrap()).unwrap();
            assert_eq!(second_guess(&[row]), None);
        }
    }
}
