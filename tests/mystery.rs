//! The mystery number, whoever guesses.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::Status;
use devinettes::rules::mystery::Answer::{self, Found, Higher, Lower};
use devinettes::rules::mystery::{
    ComputerGame, ComputerStatus, Game, MoveError, Range, Settings, SettingsError, Witness,
};
use proptest::collection::vec;
use proptest::prelude::*;

fn limited(secret: i32, limit: usize) -> Game {
    Game::new(Settings::new(Range::default(), Some(limit)).unwrap(), secret).unwrap()
}

fn answered(range: Range, answers: &[Answer]) -> ComputerGame {
    let mut game = ComputerGame::new(range);
    game.start().unwrap();
    for &answer in answers {
        game.answer(answer).unwrap();
    }
    game
}

/// The computer's game against an honest player.
fn honest(range: Range, secret: i32) -> ComputerGame {
    let mut game = answered(range, &[]);
    while let ComputerStatus::Asking(guess) = game.status() {
        game.answer(Answer::of(secret, guess)).unwrap();
    }
    game
}

#[test]
fn an_answer_is_said_of_the_secret() {
    let mut game = Game::new(Settings::default(), 37).unwrap();
    assert_eq!([50, 25, 37].map(|guess| game.guess(guess)), [Ok(Lower), Ok(Higher), Ok(Found)]);
    assert_eq!((game.status(), game.tries_left()), (Status::Won, None));
    assert_eq!(game.guess(37), Err(MoveError::Over));
}

#[test]
fn running_out_of_tries_loses_but_the_last_try_can_win() {
    for (guess, status) in [(36, Status::Lost), (37, Status::Won)] {
        let mut game = limited(37, 1);
        game.guess(guess).unwrap();
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_repeated_or_hopeless_guess_costs_a_try_and_one_outside_the_range_does_not() {
    let mut game = limited(37, 5);
    for (guess, repeats) in [(50, false), (100, false), (50, true)] {
        game.guess(guess).unwrap();
        assert_eq!(game.repeats_a_guess(), repeats);
    }
    assert_eq!(game.guess(101), Err(MoveError::Outside(Range::default())));
    assert_eq!(game.tries_left(), Some(2));
}

#[test]
fn only_a_begun_game_can_be_given_up() {
    let mut game = limited(37, 5);
    assert_eq!(game.give_up(), Err(MoveError::OutOfTurn));
    game.guess(50).unwrap();
    game.give_up().unwrap();
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_range_rises_and_stays_within_a_billion() {
    assert_eq!(Range::new(-1_000_000_000, 1_000_000_000).map(Range::count), Ok(2_000_000_001));
    assert_eq!(Range::new(0, 1_000_000_001), Err(SettingsError::BoundTooLarge));
    assert_eq!(Range::new(i32::MIN, 0), Err(SettingsError::BoundTooLarge));
    assert_eq!(Range::new(5, 5), Err(SettingsError::MinNotBelowMax));
    assert_eq!(Range::new(6, 5), Err(SettingsError::MinNotBelowMax));
}

#[test]
fn a_limit_is_1_to_99_tries() {
    let allowed = |limit| Settings::new(Range::default(), Some(limit)).is_ok();
    assert_eq!([0, 1, 99, 100].map(allowed), [false, true, true, false]);
}

#[test]
fn the_computer_proposes_the_middle_rounded_towards_minus_infinity() {
    let game = honest(Range::default(), 37);
    assert_eq!(game.rows().iter().map(|row| row.guess()).collect::<Vec<_>>(), [50, 25, 37]);
    assert_eq!(answered(Range::new(-4, -1).unwrap(), &[]).status(), ComputerStatus::Asking(-3));
}

#[test]
fn halving_1_to_100_takes_7_guesses_at_worst_and_580_in_all() {
    let tries = (1..=100).map(|secret| honest(Range::default(), secret).rows().len());
    assert_eq!((tries.clone().max(), tries.sum::<usize>()), (Some(7), 580));
    assert_eq!(Range::default().worst_case(), 7);
}

#[test]
fn the_computer_still_asks_when_one_number_is_left() {
    assert_eq!(answered(Range::default(), &[Higher; 6]).status(), ComputerStatus::Asking(100));
}

#[test]
fn answers_are_taken_back_last_first_even_after_the_end() {
    let mut game = answered(Range::default(), &[Lower, Higher, Found]);
    for guess in [37, 25, 50] {
        assert_eq!(game.take_back(), Ok(ComputerStatus::Asking(guess)));
    }
    assert_eq!(game.take_back(), Err(MoveError::OutOfTurn));
}

fn ranges() -> impl Strategy<Value = Range> {
    let bounds = prop_oneof![(-40..40, -40..40), (Range::BOUNDS, Range::BOUNDS)];
    let widest = Just((*Range::BOUNDS.start(), *Range::BOUNDS.end()));
    prop_oneof![9 => bounds, 1 => widest]
        .prop_filter_map("one number", |(a, b)| Range::new(a.min(b), a.max(b)).ok())
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn honest_answers_are_never_called_cheating(
        (range, secret) in ranges().prop_flat_map(|range| (Just(range), range.numbers())),
    ) {
        let game = honest(range, secret);
        prop_assert_eq!(game.status(), ComputerStatus::Found(secret));
        prop_assert_eq!(game.rows(), range.halving(secret));
        prop_assert!(game.rows().len() <= range.worst_case() as usize);
    }

    #[test]
    fn answers_are_a_contradiction_exactly_when_they_leave_no_number(
        (min, width) in (-40..40, 1..80),
        answers in vec(prop_oneof![Just(Lower), Just(Higher)], 8),
    ) {
        let range = Range::new(min, min + width)?;
        let mut game = answered(range, &[]);
        for answer in answers {
            let status = game.answer(answer)?;
            let fits = |n| game.rows().iter().all(|row| Answer::of(n, row.guess()) == row.answer());
            let ComputerStatus::Contradiction(contradiction) = status else {
                prop_assert!(range.numbers().any(fits));
                continue;
            };
            prop_assert!(!range.numbers().any(fits));

            // The two things named leave no number by themselves.
            let (last, other) = (contradiction.last(), contradiction.witness());
            match other {
                Witness::Answer(row) => prop_assert_eq!(range.narrowed(&[row, last]), None),
                Witness::Minimum(n) => prop_assert_eq!((n, last.guess(), answer), (min, n, Lower)),
                Witness::Maximum(n) => {
                    prop_assert_eq!((n, last.guess(), answer), (min + width, n, Higher));
                }
            }
            prop_assert_eq!(game.answer(Found), Err(MoveError::OutOfTurn));
            prop_assert_eq!(game.take_back(), Ok(ComputerStatus::Asking(last.guess())));
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(
        (secret, limit) in (1..=100, 1..10_usize),
        moves in vec(proptest::option::weighted(0.9, prop_oneof![-20..120, any::<i32>()]), 0..20),
    ) {
        let mut game = limited(secret, limit);
        for next in moves {
            let before = game.clone();
            let played = match next {
                Some(guess) => game.guess(guess).is_ok(),
                None => game.give_up().is_ok(),
            };
            prop_assert_eq!(game != before, played);
        }
    }
}
