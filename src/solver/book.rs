//! The guesses that are worked out ahead: the first, and under `Counted` the second.
//!
//! After a guess of eight different digits, renaming digits and reordering places turns a position
//! into any other with as many 1s and 2s. So a small table holds the result of a long search for
//! them all.

use super::set::Set;
use super::{DIGITS, PLACES};
use crate::rules::phone::{Length, Mark, Number, Row};

const LENGTH: usize = Length::STANDARD.get();

/// The second guess after `01234567` got some 1s, then some 2s, then 0s: a line for each count of
/// 1s, and in it an entry for each count of 2s. A hexadecimal digit stands for a digit.
///
/// This command prints the table, in a minute or so:
/// `cargo test --release --lib print_second_guesses -- --ignored --nocapture`
#[rustfmt::skip]
const SECOND_GUESSES: [&[u32]; LENGTH] = [
    &[0x99999999, 0x90900990, 0x18018100, 0x12029109, 0x20301231, 0x14400198, 0x15513389, 0x26525633, 0x76541023],
    &[0x99889889, 0x98981911, 0x92182891, 0x82319231, 0x82313912, 0x82311293, 0x94163143, 0x07653214],
    &[0x09088909, 0x89002298, 0x98323829, 0x98423432, 0x89445252, 0x98426426, 0x01765324],
    &[0x90029820, 0x92283932, 0x08943034, 0x98345345, 0x96853635, 0x01276435],
    &[0x30820329, 0x30938404, 0x08095445, 0x00985646, 0x01237645],
    &[0x39304084, 0x25849425, 0x22900685, 0x01234756],
    &[0x84109410, 0x09118056, 0x01234576],
    &[0x38239661],
];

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
    let (mut places, mut digits) = ([0; PLACES], [0; DIGITS]);
    let mut unnamed = Set::below(DIGITS);
    let mut counts = [0; 3];
    let mut named = 0;
    for (kind, count) in [Mark::Exact, Mark::Misplaced, Mark::Absent].into_iter().zip(&mut counts) {
        for (place, (digit, mark)) in row.tiles().enumerate() {
            if mark == kind {
                (places[place], digits[named]) = (named, digit);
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
    let entry = SECOND_GUESSES.get(counts[0])?.get(counts[1])?;
    let digit_at = |place: usize| (entry >> (4 * (LENGTH - 1 - places[place])) & 15) as usize;
    Some(Number::from_fn(Length::STANDARD, |place| digits[digit_at(place)]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::phone::Rule;
    use crate::solver::census::Census;
    use crate::solver::knowledge::Knowledge;
    use crate::solver::search::{Effort, best_split};
    use crate::solver::work::Work;
    use crate::solver::{count, pool};

    /// The opening with `exact` 1s, then `misplaced` 2s, then 0s.
    fn position(exact: usize, misplaced: usize) -> Row {
        let clue = format!("{:0<LENGTH$}", "1".repeat(exact) + &"2".repeat(misplaced));
        Row::new(opening(Length::STANDARD), clue.parse().unwrap()).unwrap()
    }

    #[test]
    #[ignore = "prints SECOND_GUESSES, and takes long"]
    fn print_second_guesses() {
        let effort = Effort { sample: pool::CAPACITY, guesses: 24_000, clues: usize::MAX };
        for exact in 0..LENGTH {
            let entries: Vec<String> = (0..=LENGTH - exact)
                .map(|misplaced| [position(exact, misplaced)])
                .map_while(|rows| {
                    Census::new(Knowledge::new(Rule::Counted, Length::STANDARD, &rows))
                })
                .map(|census| {
                    Work::new(async move |pace| best_split(&census, 5, false, effort, pace).await)
                })
                .map(|search| format!("0x{}", search.finish()))
                .collect();
            println!("    &[{}],", entries.join(", "));
        }
    }

    #[test]
    fn every_clue_that_does_not_win_has_an_entry() {
        for exact in 0..LENGTH {
            for misplaced in 0..=LENGTH - exact {
                let rows = [position(exact, misplaced)];
                let is_possible = count(Rule::Counted, Length::STANDARD, &rows) > 0;
                assert_eq!(second_guess(&rows).is_some(), is_possible, "{exact}, {misplaced}");
            }
        }
    }

    #[test]
    fn an_entry_follows_the_digits_and_places_of_the_guess() {
        // Digits 4, 9, 1, 6, 7, 8, 2, 3, in places 2, 7, 0, 3, 5, 1, 4, 6, stand for 0 to 7.
        let row = Row::new("18462739".parse().unwrap(), "20120201".parse().unwrap()).unwrap();
        let entry = second_guess(&[position(2, 3)]).unwrap();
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
