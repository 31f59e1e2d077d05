//! A finished game, with who played it and when.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Origin, Slot,
    form::{Author, SavedForm, instant, json},
};
use crate::{
    challenge::SentNumber,
    games::{AnyGame, Summary, link::Writer},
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
    /// The id that played it, which no join changes.
    pub(in crate::profile) by: Owner,
    /// The player who has that id.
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

    /// Whether it is the earlier of two finishes of one game, alike on every device.
    pub(in crate::profile) fn precedes(&self, other: &Self) -> bool {
        (self.ended, self.finish_text()) < (other.ended, other.finish_text())
    }

    /// The same record, under the id that it has once an earlier finish is known.
    pub(in crate::profile) fn into_later_finish(self) -> Self {
        Self { id: self.id.of_later_finish(&self.finish_text()), ..self }
    }

    /// Whether a hand-in, which holds nothing else, could tell the two apart.
    pub(super) fn has_the_moves_of(&self, other: &Self) -> bool {
        let moves = |record: &Self| {
            let mut bits = Writer::default();
            record.game.write_moves(&mut bits);
            bits.symbols(u8::BITS as usize)
        };
        self.origin == other.origin && moves(self) == moves(other)
    }

    fn finish_text(&self) -> String {
        let (id, by) = (self.id.clone(), PlayerId::from(0));
        json(&SavedForm::new(id, by, self.origin.clone(), self.game.clone()))
    }
}

impl<Owner> Record<Owner> {
    /// Whether the two tell of the same moves, whoever made them and when.
    pub(in crate::profile) fn is_same_finish(&self, other: &Record) -> bool {
        self.origin == other.origin && self.game == other.game
    }

    /// The number to send a friend, unless it is a day's or a class's.
    pub(crate) fn number_to_send(&self) -> Option<SentNumber> {
        let AnyGame::Phone(played) = &self.game else { return None };
        self.slot().number_to_send(&played.game, &self.id)
    }

    pub(crate) fn slot(&self) -> Slot {
        self.origin.slot(&self.game)
    }
}

impl Record<Author> {
    pub(in crate::profile) fn owned_by(self, by: PlayerId, player: PlayerId) -> Record {
        let Self { id, ended, run, origin, game, summary, .. } = self;
        Record { id, by, player, ended, run, origin, game, summary }
    }

    fn checked(saved: SavedForm) -> Result<Self, &'static str> {
        if let (Origin::Free, AnyGame::Campaign(played)) = (&saved.origin, &saved.game)
            && (saved.run.is_none() || !played.late_moves().is_empty())
        {
            return Err("not one match of a run");
        }
        let by = saved.author.ok_or("no player")?;
        Ok(Self {
            player: by.clone(),
            by,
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
        let Self { id, by, ended, run, origin, game, .. } = self.clone();
        SavedForm { ended: Some(Whole::of(ended)), run, ..SavedForm::new(id, by, origin, game) }
            .serialize(to)
    }
}

impl<'a> Deserialize<'a> for Record<Author> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        Self::checked(SavedForm::deserialize(from)?).map_err(de::Error::custom)
    }
}
