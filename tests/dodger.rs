//! The opponent who dodges.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::Status;
use devinettes::rules::mystery::{Answer, Game, Range, Settings, SettingsError};
use proptest::collection::vec;
use proptest::prelude::*;

fn dodging(range: Range, limit: Option<usize>) -> Game {
    let settings = Settings::new(range, limit).unwrap().with_dodger().unwrap();
    Game::new(settings, range.highest()).unwrap()
}

fn left(game: &Game) -> Range {
    game.settings().range().narrowed(game.rows()).unwrap()
}

/// The guesses of halving, with the middle of an even count rounded down or up.
fn halve(range: Range, rounds_up: bool) -> Vec<i32> {
    let mut game = dodging(range, None);
    while game.status() == Status::Playing {
        let left = left(&game);
        game.guess(left.middle() + i32::from(rounds_up && left.count().is_multiple_of(2))).unwrap();
    }
    game.rows().iter().map(|row| row.guess()).collect()
}

#[test]
fn a_tie_goes_up() {
    assert_eq!(halve(Range::default(), false), [50, 75, 88, 94, 97, 99, 100]);
}

#[test]
fn halving_makes_par_rounded_either_way() {
    let widest = Range::new(*Range::BOUNDS.start(), *Range::BOUNDS.end()).unwrap();
    for range in (-2..200).map(|max| Range::new(-3, max).unwrap()).chain([widest]) {
        for rounds_up in [false, true] {
            assert_eq!(halve(range, rounds_up).len() as u32, range.worst_case(), "{range:?}");
        }
    }
}

#[test]
fn no_guess_leaves_fewer_than_half_so_luck_cannot_beat_par() {
    for max in 2..=200 {
        let range = Range::new(1, max).unwrap();
        for guess in range.numbers() {
            let mut game = dodging(range, None);
            assert_ne!(game.guess(guess), Ok(Answer::Found));
            assert!(left(&game).count() >= range.count() / 2, "{guess} in {range:?}");
        }
    }
}

#[test]
fn a_limit_below_par_is_refused() {
    let limited = |limit| Settings::new(Range::default(), Some(limit)).unwrap().with_dodger();
    assert_eq!(limited(6), Err(SettingsError::LimitBelowPar(7)));
    assert!(limited(7).unwrap().has_dodger());
}

#[test]
fn a_loss_reveals_the_lowest_number_left() {
    let mut game = dodging(Range::default(), Some(7));
    for guess in [1, 2, 3, 100, 2, 100, 20] {
        game.guess(guess).unwrap();
    }
    assert_eq!((game.status(), game.secret()), (Status::Lost, 21));
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn the_dodger_never_lies(guesses in vec(-8..=8, 0..30)) {
        let mut game = dodging(Range::new(-8, 8)?, None);
        for guess in guesses {
            _ = game.guess(guess);
            for row in game.rows() {
                prop_assert_eq!(Answer::of(game.secret(), row.guess()), row.answer());
            }
        }
    }
}
