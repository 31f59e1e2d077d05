//! The slowest call of each of the solver's functions, and the memory that they take.

use std::hint::black_box;

use devinettes::rules::phone::{Game, Length, Move, Number, Row, Settings};
use devinettes::rules::{Chance, SplitMix64};
use devinettes::solver::{contradiction, count, hint, par, pencil_marks, review_game, suggest};
use js_sys::{ArrayBuffer, WebAssembly};
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};

use crate::{RULES, finish, now, variant};

const STANDARD_GAMES: usize = 100;
const GAMES_PER_VARIANT: usize = 4;
/// How often a call is timed before it may set a record. Its best time counts, since a busy
/// machine only ever adds to it.
const TIMINGS: usize = 5;

type Played = (Settings, Vec<Row>);
/// Calls the solver as a page does when it shows these rows.
type Call = fn(Settings, &[Row]);

const CALLS: [(&str, Call); 4] = [
    ("`count`", |game, rows| _ = black_box(count(game.rule(), game.length(), rows))),
    ("`pencil_marks`", |game, rows| _ = black_box(pencil_marks(game.rule(), game.length(), rows))),
    ("`contradiction`", |game, rows| {
        black_box(contradiction(game.rule(), game.length(), rows));
    }),
    ("`suggest`", |game, rows| _ = black_box(suggest(game, rows))),
];

/// The same, for what takes a whole game.
type GameCall = fn(&Game);

const GAME_CALLS: [(&str, GameCall); 3] = [
    ("`hint`", |game| _ = black_box(hint(game))),
    ("`review_game`", |game| _ = black_box(review_game(game).finish())),
    ("`par`", |game| _ = black_box(par(game.settings().rule(), game.secret()))),
];

/// A table of the slowest calls, in the standard game and over the variants.
#[wasm_bindgen]
pub fn speed() -> String {
    let standard = games(&RULES.map(|rule| Settings::default().with_rule(rule.0)), STANDARD_GAMES);
    let variants = games(&variants(), GAMES_PER_VARIANT);
    let mut lines = vec![
        "| Slowest call, ms | Standard game | Variants |".to_owned(),
        "| --- | --- | --- |".to_owned(),
    ];
    for (name, call) in CALLS {
        let [standard, variants] = [&standard, &variants].map(|games| slowest(call, games));
        lines.push(format!("| {name} | {standard:.2} | {variants:.2} |"));
    }
    for (name, call) in GAME_CALLS {
        let [standard, variants] =
            [&standard, &variants].map(|games| slowest_on_games(call, games));
        lines.push(format!("| {name} | {standard:.2} | {variants:.2} |"));
    }
    let (standard, variants, megabytes) = (standard.len(), variants.len(), memory() / 1e6);
    lines.push(format!("\n{standard} and {variants} games. Peak memory: {megabytes:.1} MB."));
    lines.join("\n")
}

/// Each rule and length, with the fewest tries, with the most, and in strict mode.
fn variants() -> Vec<Settings> {
    let (fewest, most) = Settings::TRIES.into_inner();
    let mut variants = Vec::new();
    for (rule, _) in RULES {
        for digits in Length::MIN.get()..=Length::MAX.get() {
            for (tries, strict) in [(fewest, false), (most, false), (most, true)] {
                variants.extend(variant(rule, digits, tries, strict));
            }
        }
    }
    variants
}

/// Games of each of `settings`, in which the hints take over after 0 to 3 guesses made at random.
fn games(settings: &[Settings], each: usize) -> Vec<Played> {
    let mut chance = SplitMix64::new(0);
    let mut games = Vec::new();
    for &settings in settings {
        for index in 0..each {
            let secret = match index % 3 {
                0 => distinct_digits(settings.length(), &mut chance),
                _ => Number::draw(settings.length(), &mut chance),
            };
            let guesses = (0..index % 4).map(|_| Number::draw(settings.length(), &mut chance));
            let rows = guesses.map(|guess| Row::marked(settings.rule(), secret, guess)).collect();
            games.push((settings, finish(settings, secret, rows)));
        }
    }
    games
}

/// A secret of the kind that is slowest to count, as its clues prove a digit for every place.
fn distinct_digits(length: Length, chance: &mut dyn Chance) -> Number {
    loop {
        let number = Number::draw(length, chance);
        let digits = number.digits();
        if (1..digits.len()).all(|place| !digits[..place].contains(&digits[place])) {
            return number;
        }
    }
}

/// The longest that `call` takes after any row of any game.
fn slowest(call: Call, games: &[Played]) -> f64 {
    let mut record = 0.0;
    for (settings, rows) in games {
        for shown in 1..=rows.len() {
            challenge(&mut record, || call(*settings, &rows[..shown]));
        }
    }
    record
}

/// The longest that `call` takes at the end of any game, with a hint taken before each guess.
fn slowest_on_games(call: GameCall, games: &[Played]) -> f64 {
    let mut record = 0.0;
    for game in games.iter().filter_map(with_hints) {
        challenge(&mut record, || call(&game));
    }
    record
}

fn with_hints((settings, rows): &Played) -> Option<Game> {
    let mut game = Game::new(*settings, rows.last()?.guess()).ok()?;
    for row in rows {
        // Strict mode refuses a guess made at random, and no game takes one past its last try.
        _ = game.play(Move::Hint);
        _ = game.guess(row.guess());
    }
    Some(game)
}

/// Raises `record` to the milliseconds that `work` takes, if that is more.
fn challenge(record: &mut f64, work: impl Fn()) {
    let mut best = f64::INFINITY;
    for _ in 0..TIMINGS {
        let start = now();
        work();
        best = best.min(now() - start);
        if best <= *record {
            return;
        }
    }
    *record = best;
}

/// The size of the module's memory in bytes, stack included. It never shrinks, so this is its peak.
fn memory() -> f64 {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<ArrayBuffer>().byte_length().into()
}
