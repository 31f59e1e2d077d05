//! How often and how soon the solver finds a secret.

use devinettes::rules::SplitMix64;
use devinettes::rules::phone::{Number, Settings};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{RULES, finish, variant};

/// Kept for reporting. Tune on another seed, or the figures will flatter the solver.
const SEED: u64 = 51_784_218;

const HEADING: &str = "\
| Rule | Digits | Tries | Strict | Secrets | Won, % | Mean guesses |
| --- | --- | --- | --- | --- | --- | --- |";

/// A table of the standard game, under each rule.
#[wasm_bindgen]
pub fn strength() -> String {
    table(&[(8, 6, false)], 20_000)
}

/// A table of the variants that are furthest from the standard game.
#[wasm_bindgen]
pub fn variants() -> String {
    table(&[(4, 6, false), (10, 6, false), (8, 3, false), (8, 12, false), (8, 6, true)], 1000)
}

fn table(games: &[(usize, usize, bool)], secrets: usize) -> String {
    let mut lines = vec![HEADING.to_owned()];
    for (rule, name) in RULES {
        for &(digits, tries, strict) in games {
            let Some(settings) = variant(rule, digits, tries, strict) else { continue };
            let guesses = guesses_needed(settings, secrets);
            let (won, won_error) = estimate(&guesses, |n| if n <= tries { 100.0 } else { 0.0 });
            let (mean, mean_error) = estimate(&guesses, |n| n as f64);
            lines.push(format!(
                "| `{name}` | {digits} | {tries} | {} | {secrets} \
                 | {won:.2} ± {won_error:.2} | {mean:.3} ± {mean_error:.3} |",
                if strict { "yes" } else { "no" },
            ));
        }
    }
    lines.join("\n")
}

fn guesses_needed(settings: Settings, secrets: usize) -> Vec<usize> {
    let mut chance = SplitMix64::new(SEED);
    let secrets = (0..secrets).map(|_| Number::draw(settings.length(), &mut chance));
    secrets.map(|secret| finish(settings, secret, Vec::new()).len()).collect()
}

/// The mean of a score over some games, and its standard error.
fn estimate(games: &[usize], score: impl Fn(usize) -> f64) -> (f64, f64) {
    let size = games.len() as f64;
    let mean = games.iter().map(|&game| score(game)).sum::<f64>() / size;
    let squares: f64 = games.iter().map(|&game| (score(game) - mean).powi(2)).sum();
    (mean, (squares / (size - 1.0) / size).sqrt())
}
