//! The solver's guesses and reviews, in whole games of every variant.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::SplitMix64;
use devinettes::rules::phone::{Breach, Game, Length, Number, Row, Rule, Settings};
use devinettes::solver::{Luck, Quality, count, par, propose, review, suggest};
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
        rows.push(Row::marked(rule, secret, propose(rule, secret.length(), &rows).unwrap()));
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
    assert_eq!(propose(Rule::Bac, Length::MIN, &rows), None);
    assert!(review(short(), &rows, 0).is_some());
    assert_eq!(review(short(), &rows, 1), None);
    assert_eq!(review(short(), &rows, 2), None);
}

#[test]
fn a_repeated_guess_is_wasted_and_names_the_clue_that_it_ignores() {
    let rows = played(Rule::Bac, "51784218", "49167813 49167813");
    let row = review(Settings::default(), &rows, 1).unwrap();
    assert_eq!((row.before(), row.left(), row.typical_left()), (96_240, 96_240, 96_240));
    assert_eq!((row.quality(), row.luck()), (Quality::Wasted, Luck::Certain));
    let ignored = row.ignored().unwrap();
    assert_eq!((ignored.row(), ignored.digit(), ignored.breach()), (0, 4, Breach::CannotBeAt(0)));
}

#[test]
fn what_a_guess_typically_leaves_is_the_geometric_mean_over_every_clue() {
    for (rule, guesses) in [(Rule::Counted, "001123"), (Rule::Bac, "517842 012345")] {
        let rows = played(rule, "178421", guesses);
        let (last, earlier) = rows.split_last().unwrap();
        let length = last.guess().length();
        let (total, mut mean_log) = (count(rule, length, earlier) as f64, 0.0);
        for code in 0..3_u32.pow(6) {
            let clue: String =
                (0..6).map(|place| (code / 3_u32.pow(place) % 3).to_string()).collect();
            let row = Row::new(last.guess(), clue.parse().unwrap()).unwrap();
            let left = count(rule, length, &[earlier, &[row]].concat()) as f64;
            mean_log += left / total * left.max(1.0).ln();
        }
        let settings = Settings::default().with_rule(rule).with_length(length);
        let row = review(settings, &rows, earlier.len()).unwrap();
        assert_eq!(row.typical_left(), mean_log.exp().round() as u64, "{rule:?}");
    }
}

#[test]
fn what_the_opening_typically_leaves_is_right_at_every_size() {
    for (opening, mean) in [("01234567", 57_037), ("012345678", 242_459), ("0123456789", 1_114_770)]
    {
        let rows = played(Rule::Bac, opening, opening);
        let settings = Settings::default().with_length(rows[0].guess().length());
        let typical = review(settings, &rows, 0).unwrap().typical_left();
        assert!(typical.abs_diff(mean) <= mean / 10_000, "{typical}");
    }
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

#[test]
fn an_opening_is_judged_apart_from_its_luck() {
    let verdict = |secret, guess| {
        let row = review(short(), &played(Rule::Bac, secret, guess), 0).unwrap();
        (row.quality(), row.luck())
    };
    assert_eq!(verdict("9870", "9876"), (Quality::Best, Luck::Lucky));
    assert_eq!(verdict("0123", "9876"), (Quality::Best, Luck::Unlucky));
    assert_eq!(verdict("7777", "7777"), (Quality::Weak, Luck::Lucky));
}

#[test]
fn on_the_last_try_only_a_fitting_number_is_worth_playing() {
    let settings = short().with_tries(3).unwrap();
    let quality =
        |guesses| review(settings, &played(Rule::Bac, "0189", guesses), 2).unwrap().quality();
    assert_eq!(quality("0123 4567 0198"), Quality::Best);
    assert_eq!(quality("0123 4567 8989"), Quality::Wasted);
}

proptest! {
    #![proptest_config(common::seeded(24))]

    #[test]
    fn the_computer_always_finds_the_number((settings, secret, mut rows) in variants()) {
        let (rule, length) = (settings.rule(), settings.length());
        while !rows.last().is_some_and(|row| row.clue().is_found()) {
            let before = count(rule, length, &rows);
            let guess = propose(rule, length, &rows).unwrap();
            rows.push(Row::marked(rule, secret, guess));
            prop_assert!(guess == secret || count(rule, length, &rows) < before);
        }
    }

    #[test]
    fn the_computer_plays_what_a_hint_suggests((settings, _, rows) in variants()) {
        let (rule, length) = (settings.rule(), settings.length());
        let standard = Settings::default().with_rule(rule).with_length(length);
        prop_assert_eq!(propose(rule, length, &rows), suggest(standard, &rows));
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

    #[test]
    fn a_review_approves_of_a_hint((settings, secret, mut rows) in variants()) {
        let (rule, length, index) = (settings.rule(), settings.length(), rows.len());
        let (before, guess) = (count(rule, length, &rows), suggest(settings, &rows).unwrap());
        rows.push(Row::marked(rule, secret, guess));
        let row = review(settings, &rows, index).unwrap();
        prop_assert_eq!((row.before(), row.left()), (before, count(rule, length, &rows)));
        prop_assert_eq!((row.solver_guess(), row.quality()), (guess, Quality::Best));
        prop_assert_eq!(row.typical_left(), row.solver_typical_left());
        prop_assert!((1..=before).contains(&row.typical_left()));
    }
}
