//! The solver's guesses, in whole games of every variant.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::SplitMix64;
use devinettes::rules::phone::{Game, Length, Number, Row, Rule, Settings};
use devinettes::solver::{count, par, proposal, suggest};
use proptest::collection::vec;
use proptest::prelude::*;

/// The rows that `guesses`, separated by spaces, make when the number is `secret`.
fn played(rule: Rule, secret: &str, guesses: &str) -> Vec<Row> {
    let row = |guess: &str| Row::marked(rule, secret.parse().unwrap(), guess.parse().unwrap());
    guesses.split_whitespace().map(row).collect()
}

fn short() -> Settings {
    Settings::default().with_length(Length::MIN)
}

fn numbers(length: usize) -> impl Strategy<Value = Number> {
    prop_oneof![vec(0..3_u8, length), vec(0..10_u8, length)]
        .prop_map(|digits| Number::new(&digits).unwrap())
}

/// Settings, a secret, and a few guesses made at random.
fn variants() -> impl Strategy<Value = (Settings, Number, Vec<Row>)> {
    let rules = prop_oneof![Just(Rule::Bac), Just(Rule::Counted)];
    (rules, 4..=10_usize, Settings::TRIES).prop_flat_map(|(rule, length, tries)| {
        (numbers(length), vec(numbers(length), 0..3)).prop_map(move |(secret, guesses)| {
            let settings = Settings::default().with_rule(rule).with_length(secret.length());
            let rows = guesses.into_iter().map(|guess| Row::marked(rule, secret, guess));
            (settings.with_tries(tries).unwrap(), secret, rows.collect())
        })
    })
}

fn computers_game(rule: Rule, secret: Number) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    while !rows.last().is_some_and(|row| row.clue().is_found()) {
        rows.push(Row::marked(
            rule,
            secret,
            proposal(rule, secret.length(), &rows).finish().unwrap(),
        ));
    }
    rows
}

/// How many guesses the computer makes for each of some seeded secrets, on average.
fn mean_guesses(rule: Rule, games: u32) -> f64 {
    let mut chance = SplitMix64::new(2026);
    let secrets = (0..games).map(|_| Number::draw(Length::STANDARD, &mut chance));
    let guesses: usize = secrets.map(|secret| computers_game(rule, secret).len()).sum();
    guesses as f64 / f64::from(games)
}

/// A coarse guard: fitting numbers drawn at random take 5.87 and 4.99 guesses. The real figures
/// come from `scripts/bench-solver`.
#[test]
fn the_computer_beats_a_player_who_only_fits_the_clues() {
    assert!(mean_guesses(Rule::Bac, 200) < 5.75);
    assert!(mean_guesses(Rule::Counted, 80) < 4.7);
}

#[test]
fn there_is_no_guess_when_no_number_fits() {
    let rows = [played(Rule::Bac, "1111", "1234"), played(Rule::Bac, "2222", "1234")].concat();
    assert_eq!(suggest(short(), &rows), None);
}

#[test]
fn par_is_the_length_of_the_computers_game_even_past_the_last_try() {
    let mut chance = SplitMix64::new(6);
    let mut longest = 0;
    for rule in [[Rule::Bac; 12].as_slice(), &[Rule::Counted; 2]].concat() {
        let secret = Number::draw(Length::STANDARD, &mut chance);
        let guesses = computers_game(rule, secret).len();
        assert_eq!(par(rule, secret), guesses);
        longest = longest.max(guesses);
    }
    assert!(longest > Settings::default().tries());
}

proptest! {
    #![proptest_config(common::seeded(24))]

    #[test]
    fn the_computer_always_finds_the_number((settings, secret, mut rows) in variants()) {
        let (rule, length) = (settings.rule(), settings.length());
        while !rows.last().is_some_and(|row| row.clue().is_found()) {
            let before = count(rule, length, &rows);
            let guess = proposal(rule, length, &rows).finish().unwrap();
            rows.push(Row::marked(rule, secret, guess));
            prop_assert!(guess == secret || count(rule, length, &rows) < before);
        }
    }

    #[test]
    fn strict_suggestions_are_legal((settings, secret, _) in variants()) {
        let settings = settings.with_strict(true);
        let mut game = Game::new(settings, secret).unwrap();
        while game.tries_left() > 0 {
            let guess = suggest(settings, &game.rows()).unwrap();
            if game.guess(guess).unwrap().is_found() {
                break;
            }
        }
    }

    #[test]
    fn the_last_try_goes_to_a_fitting_number((settings, secret, mut rows) in variants()) {
        let rule = settings.rule();
        let zeros = Number::new(&vec![0; settings.length().get()]).unwrap();
        rows.resize(settings.tries() - 1, Row::marked(rule, secret, zeros));
        let guess = suggest(settings, &rows).unwrap();
        prop_assert!(rows.iter().all(|row| row.fits(rule, guess)));
    }
}
