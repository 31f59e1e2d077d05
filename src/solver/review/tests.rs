//! The verdict on a guess, against exact counts and against the solver's own guesses.

use super::*;
use crate::rules::phone::{Breach, Length, Rule};
use crate::rules::{Chance, SplitMix64};
use crate::solver::{Work, suggest};

/// The rows that `guesses`, separated by spaces, make when the number is `secret`.
fn played(rule: Rule, secret: &str, guesses: &str) -> Vec<Row> {
    let row = |guess: &str| Row::marked(rule, secret.parse().unwrap(), guess.parse().unwrap());
    guesses.split(' ').map(row).collect()
}

fn review_last(rule: Rule, tries: usize, rows: &[Row]) -> RowReview {
    let settings = Settings::default().with_rule(rule).with_length(rows[0].guess().length());
    let (settings, rows) = (settings.with_tries(tries).unwrap(), rows.to_vec());
    let review =
        async move |pace: &mut Pace| review_row(settings, &rows, rows.len() - 1, pace).await;
    Work::new(review).finish().unwrap()
}

/// What the last guess of `rows` typically leaves, before it is rounded.
fn typical_left(rule: Rule, rows: &[Row]) -> u64 {
    let (guess, earlier) = (rows[rows.len() - 1].guess(), rows[..rows.len() - 1].to_vec());
    let census = Census::new(Knowledge::new(rule, guess.length(), &earlier)).unwrap();
    let prospects =
        async move |pace: &mut Pace| Prospects::of(guess, &census, &earlier, 0, pace).await;
    Work::new(prospects).finish().typical_left()
}

#[test]
fn a_repeated_guess_is_wasted_and_names_the_clue_that_it_ignores() {
    let row = review_last(Rule::Bac, 6, &played(Rule::Bac, "51784218", "49167813 49167813"));
    assert_eq!((row.before, row.quality, row.luck), (96_240, Quality::Wasted, Luck::Certain));
    let ignored = row.ignored.unwrap();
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
        assert_eq!(typical_left(rule, &rows), mean_log.exp().round() as u64, "{rule:?}");
    }
}

#[test]
fn what_the_opening_typically_leaves_is_right_at_every_size() {
    for (opening, mean) in [("01234567", 57_037), ("012345678", 242_459), ("0123456789", 1_114_770)]
    {
        let typical = typical_left(Rule::Bac, &played(Rule::Bac, opening, opening));
        assert!(typical.abs_diff(mean) <= mean / 10_000, "{typical}");
    }
}

#[test]
fn an_average_is_rounded_to_two_figures() {
    let counts = [1, 99, 104, 995, 57_037, 1_114_770];
    assert_eq!(counts.map(rounded), [1, 99, 100, 1000, 57_000, 1_100_000]);
}

#[test]
fn an_opening_is_judged_apart_from_its_luck() {
    let verdict = |secret, guess| {
        let row = review_last(Rule::Bac, 6, &played(Rule::Bac, secret, guess));
        (row.quality, row.luck)
    };
    assert_eq!(verdict("9870", "9876"), (Quality::Best, Luck::Lucky));
    assert_eq!(verdict("0123", "9876"), (Quality::Best, Luck::Unlucky));
    assert_eq!(verdict("7777", "7777"), (Quality::Weak, Luck::Lucky));
}

#[test]
fn on_the_last_try_only_a_fitting_number_is_worth_playing() {
    let verdict = |guesses| {
        let row = review_last(Rule::Bac, 3, &played(Rule::Bac, "0189", guesses));
        (row.quality, row.comparison)
    };
    assert_eq!(verdict("0123 4567 0188"), (Quality::Best, Comparison::SameChance));
    assert_eq!(verdict("0123 4567 8989"), (Quality::Wasted, Comparison::NoChance));
}

#[test]
fn a_lower_grade_never_stands_beside_equal_figures_and_a_hints_guess_is_the_best() {
    let (mut chance, mut close_calls) = (SplitMix64::new(20), 0);
    for rule in [Rule::Bac, Rule::Counted].repeat(20) {
        let settings = Settings::default().with_rule(rule).with_length(Length::MIN);
        let (secret, mut rows) = (Number::draw(Length::MIN, &mut chance), Vec::new());
        while count(rule, Length::MIN, &rows) > 1 {
            let best = suggest(settings, &rows).unwrap();
            let near = best.with_digit(chance.up_to(3) as usize, chance.up_to(9) as u8);
            let with = |guess| [&rows[..], &[Row::marked(rule, secret, guess)]].concat();
            assert_eq!(review_last(rule, 6, &with(best)).quality, Quality::Best);
            rows = with(near);
            let review = review_last(rule, 6, &rows);
            match review.comparison {
                _ if review.quality == Quality::Best => {}
                Comparison::Usually { played, solver } => assert!(played > solver, "{rows:?}"),
                Comparison::AtWorst { played, solver } if played > solver => close_calls += 1,
                Comparison::NoChance if review.ignored.is_some() => close_calls += 1,
                other => assert_eq!(other, Comparison::Foreseen, "{rows:?}"),
            }
        }
    }
    assert!(close_calls > 10, "{close_calls}");
}
