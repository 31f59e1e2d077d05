//! A finished game, with who played it and when.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Id, Instant, PlayerId,
    saved_form::{Author, SavedForm, instant},
};
use crate::{
    games::{Game, Slot, Summary, phone::PhoneGame},
    rules::campaign::Match,
    store::Whole,
};

/// A key per record: two tabs that finish together cannot overwrite each other.
pub(crate) const RECORD_KEYS: &str = "record.";

/// A finished game or match. As it is read it has an [`Author`], whom the roster then identifies.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record<Owner = PlayerId> {
    pub(crate) id: Id,
    pub(crate) player: Owner,
    pub(crate) ended: Instant,
    /// The run that a match is part of.
    pub(crate) run: Option<Id>,
    pub(crate) game: Game,
    pub(crate) summary: Summary,
}

pub(super) fn key(id: &Id) -> String {
    [RECORD_KEYS, id.as_str()].concat()
}

/// The number of the match that `game` is at, if it is a run: each match has a record of its own.
pub(super) fn match_number(game: &Game) -> Option<u32> {
    if let Game::Campaign(run) = game { Some(run.current().number()) } else { None }
}

impl Record {
    /// The record of the game that was saved as `id`, if it has just ended.
    pub(super) fn of(game: Game, id: &Id, player: PlayerId, ended: Instant) -> Option<Self> {
        let summary = game.overview().summary()?;
        let (id, run) = match match_number(&game) {
            Some(number) => (id.of_match(number), Some(id.clone())),
            None => (id.clone(), None),
        };
        Some(Self { id, player, ended, run, game, summary })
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

impl Record<Author> {
    pub(super) fn owned_by(self, player: PlayerId) -> Record {
        let Self { id, ended, run, game, summary, .. } = self;
        Record { id, player, ended, run, game, summary }
    }

    fn checked(saved: SavedForm) -> Result<Self, &'static str> {
        if let Game::Campaign(played) = &saved.game
            && (saved.run.is_none() || !played.late_moves().is_empty())
        {
            return Err("not one match of a run");
        }
        Ok(Self {
            player: saved.author().ok_or("no player")?,
            id: saved.id.ok_or("no id")?,
            ended: instant(saved.ended)?,
            run: saved.run,
            summary: saved.game.overview().summary().ok_or("not a finished game")?,
            game: saved.game,
        })
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { id, player, ended, run, game, .. } = self.clone();
        SavedForm { ended: Some(Whole::of(ended)), run, ..SavedForm::new(id, player, game) }
            .serialize(to)
    }
}

impl<'a> Deserialize<'a> for Record<Author> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        Self::checked(SavedForm::deserialize(from)?).map_err(de::Error::custom)
    }
}
