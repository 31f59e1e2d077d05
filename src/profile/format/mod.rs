//! The saved format, described in `docs/saved-data.md`.
//!
//! A game is saved as its settings, its secret and its moves. Loading goes through the rules'
//! constructors and replays the moves, so an impossible game cannot get in.

mod campaign;
mod envelope;
mod mystery;
mod phone;

use serde::{Deserialize, Serialize};

pub(super) use envelope::{FILE_FORMAT, VERSION, records_of_file, unwrap, wrap};

use super::{Instant, Play, Record, Sitting, record::Id};
use crate::rules::Name;

/// Late in the year 9999: a date in every time zone.
const LAST_INSTANT: Instant = 253_402_000_000_000;
const GIVE_UP: &str = "give-up";

/// The fields of every kind of game. One flat struct keeps a single parser in the download.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Saved {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_time: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tries: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strict: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", rename = "match")]
    match_number: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_score: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_n_max: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_lives: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
    moves: String,
}

/// Something with a saved form.
pub(super) trait Saveable: Sized {
    fn to_saved(&self) -> Saved;
    /// `None` unless the rules allow all that `saved` says.
    fn from_saved(saved: &Saved) -> Option<Self>;
}

/// An enum that is saved as a word.
pub(super) trait Word: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &str)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, word)| *word == text).map(|(value, _)| *value)
    }
}

pub(super) fn encode(value: &impl Saveable) -> String {
    // Strings, integers and booleans always serialise.
    serde_json::to_string(&value.to_saved()).unwrap_or_default()
}

pub(super) fn decode<T: Saveable>(json: &str) -> Option<T> {
    T::from_saved(&serde_json::from_str(json).ok()?)
}

pub(super) fn encode_text(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

pub(super) fn decode_text(json: &str) -> Option<String> {
    serde_json::from_str(json).ok()
}

impl Saved {
    fn new(game: &str, moves: impl Iterator<Item = String>) -> Self {
        Self { game: game.to_owned(), moves: words(moves), ..Self::default() }
    }

    fn signed(self, id: &Id, player: &Name) -> Self {
        Self { id: Some(id.as_str().to_owned()), player: Some(player.as_str().to_owned()), ..self }
    }

    fn signature(&self) -> Option<(Id, Name)> {
        Some((Id::parse(self.id.clone()?)?, Name::new(self.player.as_deref()?).ok()?))
    }

    /// The moves, if this is a game of the `expected` kind.
    fn moves_of(&self, expected: &str) -> Option<impl Iterator<Item = &str>> {
        (self.game == expected).then(|| self.moves.split_ascii_whitespace())
    }
}

fn words(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}

/// A required number, if it fits its type.
fn number<T: TryFrom<i64>>(field: Option<i64>) -> Option<T> {
    field?.try_into().ok()
}

fn field(number: impl TryInto<i64>) -> Option<i64> {
    number.try_into().ok()
}

impl<G: Saveable> Saveable for Sitting<G> {
    fn to_saved(&self) -> Saved {
        self.game.to_saved().signed(&self.id, &self.player)
    }

    fn from_saved(saved: &Saved) -> Option<Self> {
        let (id, player) = saved.signature()?;
        Some(Self { id, player, game: G::from_saved(saved)? })
    }
}

impl Saveable for Record {
    fn to_saved(&self) -> Saved {
        let saved = match &self.play {
            Play::Phone(play) => play.to_saved(),
            Play::Mystery(game) => game.to_saved(),
            Play::Match { run, played } => {
                Saved { run: Some(run.as_str().to_owned()), ..played.to_saved() }
            }
        };
        Saved { ended: field(self.ended), ..saved.signed(&self.id, &self.player) }
    }

    fn from_saved(saved: &Saved) -> Option<Self> {
        let (id, player) = saved.signature()?;
        let ended = number(saved.ended).filter(|&ended| ended <= LAST_INSTANT)?;
        let play = match saved.game.as_str() {
            campaign::GAME => Play::Match {
                run: Id::parse(saved.run.clone()?)?,
                played: Saveable::from_saved(saved)?,
            },
            mystery::GAME => Play::Mystery(Saveable::from_saved(saved)?),
            _ => Play::Phone(Saveable::from_saved(saved)?),
        };
        play.is_over().then_some(Self { id, player, ended, play })
    }
}
