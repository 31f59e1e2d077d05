//! A finished game, with who played it and when.

use serde::{Deserialize, Serialize};

use super::Instant;
use crate::{
    games::{Game, Slot, Summary, phone::PhoneGame},
    rules::{Name, campaign::Match},
    store::Whole,
};

/// A key per record: two tabs that finish together cannot overwrite each other.
pub(crate) const RECORD_KEYS: &str = "record.";
/// Late in the year 9999: a date in every time zone.
const LAST_INSTANT: Instant = 253_402_000_000_000;

/// What tells one game from every other, on any device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Id(String);

impl Id {
    const MAX_CHARACTERS: usize = 64;

    pub(super) fn new(now: Instant, salt: u64) -> Self {
        Self(format!("{now:x}{:08x}", salt >> 32))
    }

    /// The id of a match of this run: the same in every tab, so that it is recorded once.
    pub(super) fn of_match(&self, number: u32) -> Self {
        let suffix = format!("-{number}");
        let run = self.0.chars().take(Self::MAX_CHARACTERS - suffix.len());
        Self(run.chain(suffix.chars()).collect())
    }

    /// The key of its record.
    pub(super) fn key(&self) -> String {
        [RECORD_KEYS, &self.0].concat()
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        (text.chars().count() <= Self::MAX_CHARACTERS).then_some(Self(text)).ok_or("id too long")
    }
}

/// A finished game or match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub(crate) struct Record {
    pub(crate) id: Id,
    pub(crate) player: Name,
    pub(crate) ended: Instant,
    /// The run that a match is part of.
    pub(crate) run: Option<Id>,
    pub(crate) game: Game,
    pub(crate) summary: Summary,
}

impl Record {
    /// The record of the game that was saved as `id`, if it has just ended.
    pub(super) fn of(game: Game, id: &Id, player: Name, ended: Instant) -> Option<Self> {
        let summary = game.overview().summary()?;
        let mut record = Self { id: id.clone(), player, ended, run: None, game, summary };
        if let Game::Campaign(run) = &record.game {
            (record.id, record.run) = (id.of_match(run.current().number()), Some(id.clone()));
        }
        Some(record)
    }

    pub(crate) fn slot(&self) -> Slot {
        self.game.overview().slot()
    }

    pub(crate) fn phone(&self) -> Option<&PhoneGame> {
        if let Game::Phone(phone) = &self.game { Some(phone) } else { None }
    }

    pub(crate) fn campaign_match(&self) -> Option<&Match> {
        if let Game::Campaign(run) = &self.game { Some(run.current()) } else { None }
    }

    /// Records are in this order: oldest first, and alike on every device.
    pub(super) fn age(&self) -> (Instant, &Id) {
        (self.ended, &self.id)
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    id: Id,
    player: String,
    ended: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Id>,
    #[serde(flatten)]
    game: Game,
}

impl From<Record> for Saved {
    fn from(Record { id, player, ended, run, game, .. }: Record) -> Self {
        Self { id, player: player.as_str().to_owned(), ended: Whole::of(ended), run, game }
    }
}

impl TryFrom<Saved> for Record {
    type Error = &'static str;

    fn try_from(Saved { id, player, ended, run, game }: Saved) -> Result<Self, Self::Error> {
        if let Game::Campaign(played) = &game
            && (run.is_none() || !played.late_moves().is_empty())
        {
            return Err("not one match of a run");
        }
        Ok(Self {
            id,
            player: Name::new(&player).map_err(|_| "not a name")?,
            ended: ended.get().filter(|&ended| ended <= LAST_INSTANT).ok_or("not a time")?,
            run,
            summary: game.overview().summary().ok_or("not a finished game")?,
            game,
        })
    }
}
