//! The code in a challenge's link.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::phone::{Challenge, CodeError, Game, Number, Rule, Settings};
use proptest::collection::vec;
use proptest::prelude::*;

fn settings(rule: Rule, tries: usize, strict: bool, hints: bool) -> Settings {
    let settings = Settings::default().with_tries(tries).unwrap();
    settings.with_rule(rule).with_strict(strict).with_hints(hints)
}

/// Links that were sent stay valid: no change may ever alter a value here.
#[test]
fn a_code_opens_the_same_game_for_ever() {
    for (code, secret, settings) in [
        ("cjgcjvvgpdtsgtdnbcc", "51784218", Settings::default()),
        ("cjhcjvvgpdtsgnhqnfp", "51784218", settings(Rule::Counted, 6, false, true)),
        ("cfdvfjjrdqtffhm", "0000", settings(Rule::Bac, 3, true, false)),
        ("crksptptvpmghcfnkkkvg", "9876543210", settings(Rule::Counted, 12, true, true)),
    ] {
        let challenge = Challenge::new(settings, secret.parse().unwrap());
        assert_eq!((challenge.to_string().as_str(), code.parse()), (code, Ok(challenge)));
    }
}

fn games() -> impl Strategy<Value = Game> {
    let rules = prop_oneof![Just(Rule::Bac), Just(Rule::Counted)];
    (vec(0..10_u8, 4..=10), rules, Settings::TRIES, any::<[bool; 2]>()).prop_map(
        |(digits, rule, tries, [strict, hints])| {
            let secret = Number::new(&digits).unwrap();
            let settings = settings(rule, tries, strict, hints).with_length(secret.length());
            Game::new(settings, secret).unwrap()
        },
    )
}

fn is_noticed(code: &str) -> bool {
    code.parse::<Challenge>() == Err(CodeError::Damaged)
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn every_code_opens_its_game_and_shows_no_digit(game in games()) {
        let code = Challenge::of(&game).to_string();
        prop_assert!(code.bytes().all(|letter| letter.is_ascii_lowercase()));
        prop_assert_eq!(code.parse().map(Challenge::game), Ok(game));
    }

    #[test]
    fn one_character_changed_added_or_lost_is_noticed(game in games()) {
        let code = Challenge::of(&game).to_string();
        for place in 0..code.len() {
            let (before, from, after) = (&code[..place], &code[place..], &code[place + 1..]);
            let mut altered = vec![[before, after].concat()];
            for other in ('a'..='z').chain(['B', '7', '%', 'é']) {
                altered.extend([after, from].map(|rest| format!("{before}{other}{rest}")));
            }
            prop_assert_eq!(altered.iter().find(|&text| *text != code && !is_noticed(text)), None);
        }
    }

    #[test]
    fn a_code_cut_short_at_either_end_is_noticed(game in games()) {
        let code = Challenge::of(&game).to_string();
        for cut in 0..code.len() {
            prop_assert!(is_noticed(&code[..cut]) && is_noticed(&code[cut + 1..]));
        }
    }
}
