//! The solver's strength, speed and memory, measured in WebAssembly. `scripts/bench-solver` builds
//! this as the release is built, and has Node print each report.

mod puzzles;
mod speed;
mod strength;

pub use puzzles::puzzles;
pub use speed::speed;
pub use strength::{strength, variants};

use devinettes::rules::phone::{Length, Number, Row, Rule, Settings};
use devinettes::solver::suggest;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

const RULES: [(Rule, &str); 2] = [(Rule::Bac, "bac"), (Rule::Counted, "counted")];

/// The settings of a variant, if there is such a variant.
fn variant(rule: Rule, digits: usize, tries: usize, strict: bool) -> Option<Settings> {
    let settings = Settings::default().with_rule(rule).with_strict(strict);
    settings.with_length(Length::new(digits).ok()?).with_tries(tries).ok()
}

/// Follows the hints from `rows` until `secret` is found, past the last try if need be.
fn finish(settings: Settings, secret: Number, mut rows: Vec<Row>) -> Vec<Row> {
    while let Some(guess) = suggest(settings, &rows) {
        rows.push(Row::marked(settings.rule(), secret, guess));
        if guess == secret {
            break;
        }
    }
    rows
}
