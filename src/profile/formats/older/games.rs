//! A game as formats 1 to 3 wrote it, with the game's own fields beside all the others.
//!
//! ```json
//! {"id":"1a2a81e7ca05384540f","player":"Zoé","ended":1798117200000,
//!  "game":"mystery","min":1,"max":100,"secret":"37","moves":"50 25 37"}
//! ```
//!
//! Format 1 had `player`, a name, where later formats have `by`, an id. Formats 1 and 2 also used
//! `game` to say where a game came from: `daily`, `challenge` (a chosen number) or `round`.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    challenge::Challenge,
    games::{self, AnyGame},
    profile::{
        data::{Id, Origin, PlayerId, Record, SavedGame},
        formats::{format::read_instant, origin::OriginFields},
    },
    rules::{
        Name,
        phone::{self, Number},
        puzzle::Grade,
    },
    store::{Json, Whole},
};

#[derive(Deserialize)]
struct OlderForm<'a> {
    id: Option<Id>,
    by: Option<PlayerId>,
    player: Option<String>,
    ended: Option<Whole>,
    moved: Option<Whole>,
    run: Option<Id>,
    date: Option<String>,
    on_time: Option<bool>,
    friend: Option<String>,
    code: Option<String>,
    round: Option<Whole>,
    pupil: Option<PlayerId>,
    game: String,
    /// When `game` is `round`, the game itself is in this object.
    #[serde(borrow)]
    played: Option<&'a RawValue>,
}

/// An older game that the rules allow.
pub(super) struct OlderGame {
    pub(super) id: Option<Id>,
    pub(super) by: Option<PlayerId>,
    /// The player's name, in a game of format 1.
    pub(super) name: Option<Name>,
    ended: Option<Whole>,
    moved: Option<Whole>,
    run: Option<Id>,
    pub(super) origin: Origin,
    pub(super) game: AnyGame,
}

impl OlderGame {
    /// Reads a game of format 1, 2 or 3. Returns `None` if it is damaged or breaks the rules.
    pub(super) fn read(json: Json) -> Option<Self> {
        let text = json.parse::<&RawValue>()?.get();
        let form: OlderForm = serde_json::from_str(text).ok()?;
        let mut game = if form.game == "round" {
            let played = form.played?.get();
            replay(&serde_json::from_str::<OlderForm>(played).ok()?.game, played)?
        } else {
            replay(&form.game, text)?
        };

        let OlderForm { date, on_time, friend, code, round, pupil, .. } = form;
        let written_origin =
            OriginFields { first_game: None, date, on_time, friend, code, round, pupil }.read()?;
        let origin = match form.game.as_str() {
            "challenge" => Origin::Challenge(Challenge::of_number_in(&game)?.deal(0, 0)),
            "daily" | "round" if written_origin == Origin::Free => return None,
            _ => written_origin,
        };
        if !origin.could_give(&game) {
            return None;
        }
        if form.ended.is_none() {
            apply_daily_rule(&origin, &mut game);
        }
        let name = form.player.and_then(|name| Name::new(&name).ok());
        let OlderForm { id, by, ended, moved, run, .. } = form;
        Some(Self { id, by, name, ended, moved, run, origin, game })
    }

    /// The game's record, as played by `by`, if it is a finished game.
    pub(super) fn into_record(self, by: PlayerId) -> Option<Record> {
        Record::new(self.id?, by, read_instant(self.ended?)?, self.run, self.origin, self.game)
    }
}

/// If `game` is a day's number with no guess yet, switches it to the `counted` rule, under which
/// everyone now plays the number of the day.
///
/// Formats 1 to 3 let the player choose the rule, and saved the game as soon as they had chosen it
/// or asked for a hint. Once a game has a guess, it keeps the rule that marked that guess.
fn apply_daily_rule(origin: &Origin, game: &mut AnyGame) {
    let (&Origin::Daily { date, .. }, AnyGame::Phone(played)) = (origin, game) else { return };
    if played.game.is_begun() {
        return;
    }
    let mut daily = phone::Game::daily(date);
    // Help that was taken stays on record.
    if played.game.moves().iter().all(|&help| daily.play(help).is_ok()) {
        played.game = daily;
    }
}

/// Rebuilds an older game by playing its moves again. `name` is its kind, such as `mystery`, and
/// `fields` is the JSON object that holds its settings and moves.
fn replay(name: &str, fields: &str) -> Option<AnyGame> {
    let name = if matches!(name, "daily" | "challenge") { "phone" } else { name };
    let fields = if name == "puzzle" { &with_marks(fields)? } else { fields };
    // Today the same fields stand in an object under the game's name. Other fields are ignored.
    let wrapped = format!("{{{}:{fields}}}", serde_json::to_string(name).ok()?);
    serde_json::from_str::<games::Saved>(&wrapped).ok()?.replay()
}

/// Adds `marks` to the fields of a puzzle, which used to hold its `secret` instead.
fn with_marks(fields: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct OlderPuzzle {
        grade: Whole,
        rows: String,
        secret: String,
    }
    let puzzle: OlderPuzzle = serde_json::from_str(fields).ok()?;
    let rule = Grade::new(puzzle.grade.get()?).ok()?.rule();
    let secret: Number = puzzle.secret.parse().ok()?;
    let mut marks = Vec::new();
    for guess in puzzle.rows.split_ascii_whitespace() {
        marks.push(rule.clue(secret, guess.parse().ok()?).to_string());
    }
    Some(format!("{{\"marks\":\"{}\",{}", marks.join(" "), fields.strip_prefix('{')?))
}

pub(in crate::profile::formats) fn read_saved_game(json: Json) -> Option<SavedGame> {
    let OlderGame { id, by, moved, origin, game, .. } = OlderGame::read(json)?;
    Some(SavedGame { id: id?, by: by?, moved: read_instant(moved?)?, origin, game })
}

/// Reads the games of one slot. Older formats wrote a single game as an object, and several as a
/// list.
pub(in crate::profile::formats) fn read_slot_games(json: Json) -> Option<Vec<SavedGame>> {
    match json.parse::<Vec<&RawValue>>() {
        Some(list) => list.iter().map(|game| read_saved_game(Json::plain(game.get()))).collect(),
        None => Some(vec![read_saved_game(json)?]),
    }
}
