//! The steps, against known puzzles and against the exact count.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{step::Tile, *};
use crate::rules::phone::{Game, Number, Settings};
use crate::solver::{count, pencil_marks};

/// Rows written as in `0123:1000 4567:0200`.
fn board(text: &str) -> Vec<Row> {
    let row = |(guess, clue): (&str, &str)| Row::new(guess.parse()?, clue.parse()?);
    text.split_whitespace().map(|text| row(text.split_once(':').unwrap()).unwrap()).collect()
}

/// The first hint of a game on `secret`, asked for after `guesses`.
fn first_step(rule: Rule, secret: &str, guesses: &str) -> Step {
    let secret: Number = secret.parse().unwrap();
    let settings = Settings::default().with_rule(rule).with_length(secret.length());
    let mut game = Game::new(settings, secret).unwrap();
    for guess in guesses.split(' ') {
        game.guess(guess.parse().unwrap()).unwrap();
    }
    hint(&game).step().unwrap().clone()
}

fn cited<T: Clone>(items: &[T], rows: &[usize]) -> Cited<T> {
    Cited { items: items.to_vec(), rows: rows.to_vec() }
}

/// The number that `steps` write, if they fill every place.
fn written(steps: &[Step], length: Length) -> Option<Number> {
    let digit_at = |place| steps.iter().find(|step| step.fills() && step.place == place);
    let digits: Option<Vec<u8>> = (0..length.get()).map(|at| Some(digit_at(at)?.digit)).collect();
    Number::new(&digits?).ok()
}

#[test]
fn every_known_puzzle_is_solved_and_needs_its_hardest_step() {
    let names = [
        (Technique::LastPlace, "last-place"),
        (Technique::LastDigit, "last-digit"),
        (Technique::Copies, "copies"),
        (Technique::UsedUp, "used-up"),
    ];
    for line in include_str!("../../../tests/data/puzzles.tsv").lines().skip(1) {
        let [rule, rows, solution, hardest] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four columns: {line}");
        };
        let rule = if rule == "bac" { Rule::Bac } else { Rule::Counted };
        let (rows, solution) = (board(rows), solution.parse::<Number>().unwrap());
        let length = solution.length();
        assert_eq!(written(&chain(rule, length, &rows), length), Some(solution), "{line}");
        let is_enough = |&(technique, _): &(Technique, &str)| {
            let mut grid = Grid::new(rule, length, &rows);
            grid.solve(technique);
            grid.candidates() == 0
        };
        assert_eq!(names.into_iter().find(is_enough).map(|name| name.1), Some(hardest), "{line}");
    }
}

#[test]
fn a_last_place_reads_the_marks_that_bar_the_digit_and_the_places_that_are_taken() {
    let step = first_step(Rule::Bac, "5094", "9938 0154");
    assert_eq!((step.place, step.digit, step.fills()), (2, 9, true));
    assert_eq!(step.tiles, [(0, 0), (0, 1), (1, 3)].map(|(row, place)| Tile { row, place }));
    assert_eq!(step.struck, [(0, 9), (1, 9), (3, 9)]);
}

#[test]
fn a_digit_whose_copies_are_all_placed_goes_nowhere_else() {
    let step = first_step(Rule::Counted, "4567", "4412");
    assert_eq!(step.reason, Reason::UsedUp { row: 0, filled: cited(&[0], &[0]) });
    assert_eq!(step.struck, [(2, 4), (3, 4)]);
}

#[test]
fn the_copies_of_a_digit_are_placed_one_after_the_other() {
    let rows = board("069729:222002 165821:220002 511546:022002");
    let steps = chain(Rule::Counted, rows[0].guess().length(), &rows);
    assert_eq!(Vec::from_iter(steps.iter().map(|step| step.digit)), [1, 1, 9, 9, 6, 0]);
}

#[test]
fn a_full_house_leaves_no_room_for_another_digit() {
    let step = first_step(Rule::Bac, "0231", "0123");
    assert_eq!(
        step.reason,
        Reason::FullHouse { taken: cited(&[0], &[0]), unplaced: cited(&[1, 2, 3], &[0]) }
    );
    assert!(!step.fills());
}

#[test]
fn two_digits_that_share_two_places_are_left_to_the_exact_count() {
    // The 1 and the 2 need the last two places, which leaves a 5 only the first two.
    let step = first_step(Rule::Bac, "5512", "1200 9999 2100");
    assert_eq!(
        (step.place, step.digit, step.reason),
        (2, 3, Reason::Exhaustion { rows: vec![0, 2] })
    );
}

#[test]
fn where_the_marks_say_it_all_a_hint_sums_them_up() {
    let step = first_step(Rule::Bac, "0899", "0123 4567");
    let (barred, struck) = (cited(&[1, 2, 3, 4, 5, 6, 7], &[0, 1]), cited(&[], &[]));
    assert_eq!(
        (step.place, step.reason),
        (1, Reason::DigitsLeft { barred, struck, left: vec![0, 8, 9] })
    );
}

#[test]
fn a_number_that_the_marks_have_shown_whole_is_pointed_out() {
    let step = first_step(Rule::Bac, "420112", "012345 104422 440116 720942");
    assert_eq!(step.reason, Reason::AllFound { rows: vec![1, 2, 3] });
}

/// A rule, a secret, and rows that are marked honestly. Digits often repeat.
fn boards() -> impl Strategy<Value = (Rule, Number, Vec<Row>)> {
    let rules = prop_oneof![Just(Rule::Bac), Just(Rule::Counted)];
    (rules, 4..=10_usize, prop_oneof![Just(4_u8), Just(10)]).prop_flat_map(|(rule, length, end)| {
        let numbers = || vec(0..end, length).prop_map(|digits| Number::new(&digits).unwrap());
        (numbers(), vec(numbers(), 1..=12)).prop_map(move |(secret, guesses)| {
            let rows = guesses.into_iter().map(|guess| Row::marked(rule, secret, guess));
            (rule, secret, rows.collect())
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_step_agrees_with_the_exact_count((rule, secret, rows) in boards()) {
        let length = secret.length();
        let possible = pencil_marks(rule, length, &rows);
        let steps = mark_steps(&rows).chain(chain(rule, length, &rows));
        for step in steps {
            if step.fills() {
                prop_assert_eq!(&possible[step.place], &[step.digit], "{:?}", step);
            } else {
                prop_assert!(step.struck.contains(&(step.place, step.digit)), "{step:?}");
            }
            for (place, digit) in &step.struck {
                prop_assert!(!possible[*place].contains(digit), "{step:?}");
            }
        }
    }

    #[test]
    fn the_steps_solve_exactly_the_boards_that_leave_one_number((rule, secret, rows) in boards()) {
        let length = secret.length();
        let only = (count(rule, length, &rows) == 1).then_some(secret);
        prop_assert_eq!(written(&chain(rule, length, &rows), length), only);
    }
}
