//! The solver's deductions, against known counts and against brute force on short numbers.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::phone::{Clue, Length, Mark, Number, Row, Rule};
use devinettes::solver::{contradiction, count, pencil_marks};
use proptest::collection::vec;
use proptest::prelude::*;

const SHORT: Length = Length::MIN;

/// Rows written as in `0123:1000 4567:0200`.
fn board(text: &str) -> Vec<Row> {
    let row = |(guess, clue): (&str, &str)| Row::new(guess.parse()?, clue.parse()?);
    text.split_whitespace().map(|text| row(text.split_once(':').unwrap()).unwrap()).collect()
}

/// Every short number that fits, found the slow way.
fn fitting(rule: Rule, rows: &[Row]) -> Vec<Number> {
    let number = |value: u16| [1000, 100, 10, 1].map(|unit| (value / unit % 10) as u8);
    let numbers = (0..10_000).map(|value| Number::new(&number(value)).unwrap());
    numbers.filter(|&number| rows.iter().all(|row| row.fits(rule, number))).collect()
}

fn rules() -> impl Strategy<Value = Rule> {
    prop_oneof![Just(Rule::Bac), Just(Rule::Counted)]
}

/// Numbers in which digits often repeat, since that is where the rules are subtle.
fn numbers(length: usize) -> impl Strategy<Value = Number> {
    prop_oneof![vec(0..3_u8, length), vec(0..10_u8, length)]
        .prop_map(|digits| Number::new(&digits).unwrap())
}

/// A rule, a secret, and rows that are marked honestly.
fn honest(length: usize) -> impl Strategy<Value = (Rule, Number, Vec<Row>)> {
    (rules(), numbers(length), vec(numbers(length), 0..6)).prop_map(|(rule, secret, guesses)| {
        (rule, secret, guesses.into_iter().map(|guess| Row::marked(rule, secret, guess)).collect())
    })
}

/// Short rows in which a few marks may be wrong.
fn careless() -> impl Strategy<Value = (Rule, Vec<Row>)> {
    let slips = vec((0..6_usize, 0..SHORT.get(), 0..3_u8), 0..4);
    (honest(SHORT.get()), slips).prop_map(|((rule, _, mut rows), slips)| {
        for (index, place, numeral) in slips {
            let Some(row) = rows.get_mut(index) else { continue };
            let mut marks = row.clue().marks().to_vec();
            marks[place] = Mark::from_numeral(numeral).unwrap();
            *row = Row::new(row.guess(), Clue::new(&marks).unwrap()).unwrap();
        }
        (rule, rows)
    })
}

#[test]
fn every_known_count_is_met() {
    for line in include_str!("data/phone-counts.tsv").lines().skip(1) {
        let [rule, rows, left] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not three columns: {line}");
        };
        let rule = if rule == "bac" { Rule::Bac } else { Rule::Counted };
        assert_eq!(count(rule, Length::STANDARD, &board(rows)).to_string(), left, "{line}");
    }
}

#[test]
fn ten_digits_are_counted_beyond_32_bits() {
    assert_eq!(count(Rule::Bac, Length::MAX, &[]), 10_000_000_000);
}

#[test]
fn a_row_of_another_length_fits_no_number() {
    let rows = board("0123:0000 45678:00000");
    assert_eq!(count(Rule::Bac, SHORT, &rows), 0);
    assert_eq!(pencil_marks(Rule::Bac, SHORT, &rows), [[0_u8; 0]; 4]);
    assert_eq!(contradiction(Rule::Bac, SHORT, &rows), [1]);
}

#[test]
fn a_two_never_follows_a_zero_for_the_same_digit() {
    assert_eq!(contradiction(Rule::Counted, SHORT, &board("7712:0200")), [0]);
    assert_eq!(contradiction(Rule::Counted, SHORT, &board("7712:2000")), [0_usize; 0]);
    assert_eq!(contradiction(Rule::Bac, SHORT, &board("7712:2000")), [0]);
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn counts_and_pencil_marks_agree_with_brute_force((rule, rows) in careless()) {
        let numbers = fitting(rule, &rows);
        prop_assert_eq!(count(rule, SHORT, &rows), numbers.len() as u64);
        let occurs = |place, digit| numbers.iter().any(|number| number.digits()[place] == digit);
        let marks: Vec<Vec<u8>> = (0..SHORT.get())
            .map(|place: usize| (0..10).filter(|&digit| occurs(place, digit)).collect())
            .collect();
        prop_assert_eq!(pencil_marks(rule, SHORT, &rows), marks);
    }

    #[test]
    fn a_contradiction_needs_each_of_its_rows((rule, rows) in careless()) {
        let blamed = contradiction(rule, SHORT, &rows);
        prop_assert!(blamed.is_sorted_by(|earlier, later| earlier < later));
        prop_assert_eq!(blamed.is_empty(), !fitting(rule, &rows).is_empty());
        let blamed: Vec<Row> = blamed.into_iter().map(|index| rows[index]).collect();
        prop_assert!(blamed.is_empty() || fitting(rule, &blamed).is_empty());
        for spared in 0..blamed.len() {
            let others = [&blamed[..spared], &blamed[spared + 1..]].concat();
            prop_assert!(!fitting(rule, &others).is_empty());
        }
    }

    #[test]
    fn the_secret_fits_its_own_clues((rule, secret, rows) in (4..=10_usize).prop_flat_map(honest)) {
        let length = secret.length();
        prop_assert!(contradiction(rule, length, &rows).is_empty());
        for (marks, digit) in pencil_marks(rule, length, &rows).iter().zip(secret.digits()) {
            prop_assert!(marks.contains(digit));
        }
        let won = [rows, vec![Row::marked(rule, secret, secret)]].concat();
        prop_assert_eq!(count(rule, length, &won), 1);
    }
}
