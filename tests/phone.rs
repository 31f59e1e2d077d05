//! The phone number: clues, tries, help, strict mode, and the game in which the computer guesses.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::Status;
use devinettes::rules::phone::{
    Breach, Clue, ComputerGame, ComputerStatus, Conflict, Game, Length, Mark, Move, MoveError,
    Number, Row, Rule, Settings,
};
use proptest::collection::vec;
use proptest::prelude::*;

const SECRET: &str = "51784218";
const MISS: &str = "49167813";

fn number(text: &str) -> Number {
    text.parse().unwrap()
}

fn clue(text: &str) -> Clue {
    text.parse().unwrap()
}

fn game(settings: Settings, guesses: &[&str]) -> Game {
    let mut game = Game::new(settings, number(SECRET)).unwrap();
    for guess in guesses {
        game.guess(number(guess)).unwrap();
    }
    game
}

#[test]
fn every_known_clue_is_given_under_both_rules() {
    let lines = include_str!("data/phone-clues.tsv").lines().skip(1);
    let rows: Vec<Vec<&str>> = lines.map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 404);
    for row in rows {
        let given = |rule: Rule| rule.clue(number(row[0]), number(row[1])).to_string();
        assert_eq!([given(Rule::Bac), given(Rule::Counted)], row[2..], "{row:?}");
    }
}

#[test]
fn the_two_rules_differ_on_repeated_digits() {
    for (guess, bac, counted) in [
        (MISS, "20202210", "20202210"),
        ("88800000", "22200000", "22000000"),
        ("11111111", "21222212", "01000010"),
    ] {
        for (rule, expected) in [(Rule::Bac, bac), (Rule::Counted, counted)] {
            let mut game = game(Settings::default().with_rule(rule), &[]);
            assert_eq!(game.guess(number(guess)), Ok(clue(expected)));
        }
    }
}

#[test]
fn the_sixth_guess_gets_its_clue_and_loses_the_game() {
    let mut game = game(Settings::default(), &[MISS; 5]);
    assert_eq!((game.status(), game.tries_left()), (Status::Playing, 1));
    assert_eq!(game.guess(number(MISS)), Ok(clue("20202210")));
    assert_eq!((game.status(), game.rows().len()), (Status::Lost, 6));
    assert_eq!(game.guess(number(SECRET)), Err(MoveError::Over));
}

#[test]
fn the_last_try_can_win() {
    let mut game = game(Settings::default(), &[MISS; 5]);
    assert_eq!(game.play(Move::Guess(number(SECRET))), Ok(Status::Won));
}

#[test]
fn a_repeated_guess_costs_a_try_and_is_noticed() {
    assert!(!game(Settings::default(), &[MISS, MISS, "00000000"]).repeats_a_guess());
    let repeated = game(Settings::default(), &[MISS, "00000000", MISS]);
    assert!(repeated.repeats_a_guess());
    assert_eq!(repeated.tries_left(), 3);
}

#[test]
fn only_a_begun_game_can_be_given_up() {
    assert_eq!(game(Settings::default(), &[]).play(Move::GiveUp), Err(MoveError::OutOfTurn));
    assert_eq!(game(Settings::default(), &[MISS]).play(Move::GiveUp), Ok(Status::Lost));
}

#[test]
fn a_key_shows_the_best_mark_that_its_digit_has_had() {
    let game = game(Settings::default().with_rule(Rule::Counted), &[MISS, "88800000"]);
    let expected = [Some(Mark::Exact), Some(Mark::Misplaced), Some(Mark::Absent), None];
    assert_eq!([1, 8, 9, 5].map(|digit| game.best_mark(digit)), expected);
}

#[test]
fn a_hint_gives_a_fact_before_a_guess_and_costs_no_try() {
    let mut game = game(Settings::default(), &[]);
    let suggestion = Move::Suggestion(number(MISS));
    assert_eq!(game.play(suggestion), Err(MoveError::OutOfTurn));
    game.play(Move::Hint).unwrap();
    game.play(suggestion).unwrap();
    assert_eq!((game.suggestion(), game.tries_left()), (Some(number(MISS)), 6));

    game.guess(number(MISS)).unwrap();
    assert_eq!((game.suggestion(), game.shows_hint(), game.used_hints()), (None, false, true));
}

#[test]
fn a_game_without_hints_refuses_all_help() {
    let mut game = game(Settings::default().with_hints(false), &[]);
    for help in [Move::Hint, Move::Suggestion(number(MISS)), Move::Pencil] {
        assert_eq!(game.play(help), Err(MoveError::NoHints));
    }
}

#[test]
fn variants_have_4_to_10_digits_and_3_to_12_tries() {
    for count in 0..300 {
        assert_eq!(Length::new(count).is_ok(), (4..=10).contains(&count));
        assert_eq!(Settings::default().with_tries(count).is_ok(), (3..=12).contains(&count));
    }
    assert_eq!(Game::new(Settings::default(), number("1234")), Err(MoveError::WrongLength));
}

#[test]
fn a_strict_refusal_names_the_row_and_the_digit() {
    let strict = Settings::default().with_strict(true).with_rule(Rule::Counted);
    let mut game = game(strict, &["00000000", "88899919"]);
    for (guess, expected) in [
        ("50784218", (0, 0, Breach::AtMost(0))),
        ("51784228", (1, 1, Breach::MustBeAt(6))),
        ("81784215", (1, 8, Breach::CannotBeAt(0))),
        ("51784215", (1, 8, Breach::AtLeast(2))),
        ("51788218", (1, 8, Breach::AtMost(2))),
    ] {
        let Err(MoveError::IgnoresClue(conflict)) = game.guess(number(guess)) else {
            panic!("{guess} was not refused");
        };
        assert_eq!((conflict.row(), conflict.digit(), conflict.breach()), expected);
    }
}

#[test]
fn the_computer_has_no_limit_of_tries_and_stops_at_all_ones() {
    let mut game = ComputerGame::new(Rule::Bac, Length::STANDARD);
    for _ in 0..20 {
        game.propose(number(MISS)).unwrap();
        game.answer(clue("20202210")).unwrap();
    }
    game.propose(number(SECRET)).unwrap();
    assert_eq!(game.answer(clue("11111111")), Ok(ComputerStatus::Found(number(SECRET))));
    assert_eq!(game.mismarked_row(), None);
    assert_eq!(game.propose(number(MISS)), Err(MoveError::Over));
}

#[test]
fn marks_that_are_taken_back_are_asked_for_again() {
    let mut game = ComputerGame::new(Rule::Bac, Length::STANDARD);
    game.propose(number(MISS)).unwrap();
    let asking = game.clone();
    assert_eq!(game.answer(clue("1111")), Err(MoveError::WrongLength));
    game.answer(clue("20202210")).unwrap();
    game.propose(number(SECRET)).unwrap();
    assert_eq!(game.take_back(), Ok(clue("20202210")));
    assert_eq!(game.take_back(), Err(MoveError::OutOfTurn));
    assert_eq!(game, asking);
}

#[test]
fn the_found_number_shows_up_a_row_that_was_marked_wrongly() {
    let mut game = ComputerGame::new(Rule::Bac, Length::STANDARD);
    for (guess, marks) in [(MISS, "20202210"), ("88800000", "22000000"), (SECRET, "11111111")] {
        game.propose(number(guess)).unwrap();
        game.answer(clue(marks)).unwrap();
    }
    assert_eq!(game.mismarked_row(), Some(1));
}

fn rules() -> impl Strategy<Value = Rule> {
    prop_oneof![Just(Rule::Bac), Just(Rule::Counted)]
}

/// Few distinct digits, so that repeats and near misses are common.
fn numbers(length: impl Strategy<Value = usize>) -> impl Strategy<Value = Number> {
    length.prop_flat_map(|length| vec(0..4_u8, length)).prop_map(|d| Number::new(&d).unwrap())
}

fn moves() -> impl Strategy<Value = Move> {
    prop_oneof![
        6 => numbers(4..=5_usize).prop_map(Move::Guess),
        2 => numbers(4..=5_usize).prop_map(Move::Suggestion),
        2 => Just(Move::Hint),
        1 => Just(Move::Pencil),
        1 => Just(Move::GiveUp),
    ]
}

fn is_breached(conflict: Conflict, number: Number) -> bool {
    let (digit, digits) = (conflict.digit(), number.digits());
    let copies = digits.iter().filter(|&&other| other == digit).count();
    match conflict.breach() {
        Breach::MustBeAt(place) => digits[place] != digit,
        Breach::CannotBeAt(place) => digits[place] == digit,
        Breach::AtLeast(least) => copies < least,
        Breach::AtMost(most) => copies > most,
    }
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn a_refused_move_changes_nothing(
        (rule, strict, hints) in (rules(), any::<bool>(), any::<bool>()),
        secret in numbers(Just(4)),
        moves in vec(moves(), 0..20),
    ) {
        let settings = Settings::default().with_length(Length::MIN).with_rule(rule);
        let mut game = Game::new(settings.with_strict(strict).with_hints(hints), secret)?;
        for next in moves {
            let before = game.clone();
            match game.play(next) {
                Ok(_) => prop_assert_eq!(game.moves().split_last(), Some((&next, before.moves()))),
                Err(_) => prop_assert_eq!(&game, &before),
            }
        }
    }

    #[test]
    fn strict_mode_refuses_exactly_the_guesses_that_do_not_fit(
        rule in rules(),
        (secret, guesses) in (4..=6_usize)
            .prop_flat_map(|length| (numbers(Just(length)), vec(numbers(Just(length)), 40))),
    ) {
        let settings = Settings::default().with_length(secret.length()).with_rule(rule);
        let mut game = Game::new(settings.with_strict(true), secret)?;
        for guess in guesses {
            let ignored = game.rows().iter().position(|row: &Row| !row.fits(rule, guess));
            match game.guess(guess) {
                Ok(_) => prop_assert_eq!(ignored, None),
                Err(MoveError::IgnoresClue(conflict)) => {
                    prop_assert_eq!(ignored, Some(conflict.row()));
                    prop_assert!(is_breached(conflict, guess) && !is_breached(conflict, secret));
                }
                Err(error) => prop_assert_eq!(error, MoveError::Over),
            }
        }
    }
}
