//! A finished game, with who played it and when.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Origin, Slot,
    form::{Author, SavedForm, instant},
};
use crate::{
    challenge::SentNumber,
    games::{AnyGame, Summary},
    profile::{Id, Instant, PlayerId, Profile},
    rules::campaign::Match,
    store::{StoreEvent, Whole},
};

/// A key per record: two tabs that finish together cannot overwrite each other.
pub(in crate::profile) const RECORD_KEYS: &str = "record.";

/// A finished game or match. As it is read it has an [`Author`], whom the roster then identifies.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record<Owner = PlayerId> {
    pub(crate) id: Id,
    pub(crate) player: Owner,
    pub(crate) ended: Instant,
    /// The run that a match is part of.
    pub(crate) run: Option<Id>,
    pub(crate) origin: Origin,
    pub(crate) game: AnyGame,
    pub(crate) summary: Summary,
}

pub(in crate::profile) fn key(id: &Id) -> String {
    [RECORD_KEYS, id.as_str()].concat()
}

/// Whether there may be a record that was not there before `event`.
pub(crate) fn brings_a_record(profile: &Profile, event: StoreEvent) -> bool {
    match event {
        StoreEvent::Written(key) => key.starts_with(RECORD_KEYS),
        StoreEvent::Anything => !profile.store.keys(RECORD_KEYS).is_empty(),
        StoreEvent::Faults => false,
    }
}

/// The match that `game` is at, if it is a run: each match has a record of its own. A challenge's
/// one match is no run.
pub(super) fn match_of<'a>(origin: &Origin, game: &'a AnyGame) -> Option<&'a Match> {
    if let (Origin::Free, AnyGame::Campaign(run)) = (origin, game) {
        Some(run.current())
    } else {
        None
    }
}

impl Record {
    pub(crate) fn campaign_match(&self) -> Option<&Match> {
        match_of(&self.origin, &self.game)
    }

    /// Records are in this order: oldest first, and alike on every device.
    pub(in crate::profile) fn age(&self) -> (Instant, &Id) {
        (self.ended, &self.id)
    }
}

impl<Owner> Record<Owner> {
    /// The number to send a friend, unless it is a day's or a class's.
    pub(crate) fn number_to_send(&self) -> Option<SentNumber> {
        match (&self.origin, &self.game) {
            (Origin::Free, AnyGame::Phone(played)) => {
                Some(SentNumber::drawn_in(&played.game, self.id.as_str()))
            }
            (Origin::Friend(link), _) => Some(link.number),
            (Origin::Free | Origin::Daily { .. } | Origin::Challenge(..), _) => None,
        }
    }

    pub(crate) fn slot(&self) -> Slot {
        self.origin.slot(&self.game)
    }
}

impl Record<Author> {
    pub(in crate::profile) fn owned_by(self, player: PlayerId) -> Record {
        let Self { id, ended, run, origin, game, summary, .. } = self;
        Record { id, player, ended, run, origin, game, summary }
    }

    fn checked(saved: SavedForm) -> Result<Self, &'static str> {
        if let (Origin::Free, AnyGame::Campaign(played)) = (&saved.origin, &saved.game)
            && (saved.run.is_none() || !played.late_moves().is_empty())
        {
            return Err("not one match of a run");
        }
        Ok(Self {
            player: saved.author.ok_or("no player")?,
            id: saved.id.ok_or("no id")?,
            ended: instant(saved.ended)?,
            run: saved.run,
            summary: saved.game.summary().filter(Summary::is_over).ok_or("not a finished game")?,
            origin: saved.origin,
            game: saved.game,
        })
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { id, player, ended, run, origin, game, .. } = self.clone();
        SavedForm { ended: Some(Whole::of(ended)), run, ..SavedForm::new(id, player, origin, game) }
            .serialize(to)
    }
}

impl<'a> Deserialize<'a> for Record<Author> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        Self::checked(SavedForm::deserialize(from)?).map_err(de::Error::custom)
    }
}
