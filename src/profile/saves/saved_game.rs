//! Games that are not on record, each under the key of its player and its slot.

use serde::{Deserialize, Serialize};

use super::{
    Origin, Record, Slot,
    form::{SavedForm, instant},
    record,
};
use crate::{
    games::{AnyGame, Outcome, Summary},
    profile::{Id, Instant, PlayerId, Profile},
    sorting::sorted,
    store::Whole,
};

pub(in crate::profile) const GAME_KEYS: &str = "saved.";

/// The game that a player has in a slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedForm", into = "SavedForm")]
pub(crate) struct SavedGame {
    /// It is given before the end, so that a game cannot be recorded twice.
    pub(crate) id: Id,
    pub(crate) player: PlayerId,
    /// When the last move was made.
    pub(crate) moved: Instant,
    pub(crate) origin: Origin,
    pub(crate) game: AnyGame,
}

/// Which of two games that meet in one slot is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::profile) enum Survivor {
    Held,
    Incoming,
    /// They are two games, both under way.
    Either,
}

impl SavedGame {
    pub(crate) fn slot(&self) -> Slot {
        self.origin.slot(&self.game)
    }

    pub(in crate::profile) fn key(&self) -> String {
        key(self.player, self.slot())
    }

    pub(in crate::profile) fn is_resumable(&self) -> bool {
        self.game.is_resumable()
    }

    pub(crate) fn is_further_on_than(&self, other: &Self) -> bool {
        let progress = |saved: &Self| (saved.match_number(), saved.game.move_count());
        progress(self) > progress(other)
    }

    /// Notes are no moves, so of two copies that are as far on, the one written last is kept.
    fn supersedes(&self, copy: &Self) -> bool {
        let is_later = self.moved > copy.moved && self.game != copy.game;
        self.is_further_on_than(copy) || (is_later && !copy.is_further_on_than(self))
    }

    /// What to do with this game, which comes from elsewhere, given what its player has here.
    pub(in crate::profile) fn meet_held(&self, profile: &Profile) -> Survivor {
        if settled(profile, self.clone()).is_none_or(|settled| settled != *self) {
            return Survivor::Held;
        }
        match load(profile, self.slot(), self.player) {
            None => Survivor::Incoming,
            Some(held) if held.id == self.id && self.supersedes(&held) => Survivor::Incoming,
            Some(held) if held.id == self.id || !self.is_resumable() => Survivor::Held,
            Some(held) if held.is_resumable() => Survivor::Either,
            Some(held) if held.slot().is_played_once() && held.game.is_over() => Survivor::Held,
            Some(_) => Survivor::Incoming,
        }
    }

    /// Its record, if it has ended.
    pub(in crate::profile) fn record(&self) -> Option<Record> {
        let summary = self.game.summary().filter(Summary::is_over)?;
        let Self { id, player, moved: ended, origin, game } = self.clone();
        let (id, run) = match self.match_number() {
            Some(number) => (id.of_match(number), Some(id)),
            None => (id, None),
        };
        Some(Record { id, player, ended, run, origin, game, summary })
    }

    fn match_number(&self) -> Option<u32> {
        Some(record::match_of(&self.origin, &self.game)?.number())
    }
}

impl From<SavedGame> for SavedForm {
    fn from(SavedGame { id, player, moved, origin, game }: SavedGame) -> Self {
        Self { moved: Some(Whole::of(moved)), ..Self::new(id, player, origin, game) }
    }
}

impl TryFrom<SavedForm> for SavedGame {
    type Error = &'static str;

    fn try_from(form: SavedForm) -> Result<Self, Self::Error> {
        let (player, id) = form.player().zip(form.id).ok_or("no id")?;
        Ok(Self { id, player, moved: instant(form.moved)?, origin: form.origin, game: form.game })
    }
}

pub(in crate::profile) fn key(player: PlayerId, slot: Slot) -> String {
    keys_of(player) + &slot.name()
}

/// What the keys of a player's games begin with.
pub(in crate::profile) fn keys_of(player: PlayerId) -> String {
    format!("{GAME_KEYS}{player}.")
}

fn read(profile: &Profile, key: &str) -> Option<SavedGame> {
    profile.store.read_if(key, |saved: &SavedGame| saved.key() == key)
}

/// Every game whose key begins with `start`, as it is stored.
pub(in crate::profile) fn read_all(profile: &Profile, start: &str) -> Vec<SavedGame> {
    profile.store.keys(start).iter().filter_map(|key| read(profile, key)).collect()
}

/// The game that `player` finds in `slot`. One that is played once is shown as it ended.
pub(in crate::profile) fn load(
    profile: &Profile,
    slot: Slot,
    player: PlayerId,
) -> Option<SavedGame> {
    if slot.is_played_once()
        && let Some(record) = profile.history().result(player, slot)
    {
        let Record { id, ended: moved, origin, game, .. } = Record::clone(record);
        // A finished puzzle may have been worked again since, which is no part of its record.
        let since = read(profile, &key(player, slot));
        let since = since.filter(|saved| saved.id == id && saved.game.is_over());
        return since.or(Some(SavedGame { id, player, moved, origin, game }));
    }
    settled(profile, read(profile, &key(player, slot))?)
}

/// `saved`, unless a copy of it has ended elsewhere: then that end, or nothing of a run that has
/// gone on.
fn settled(profile: &Profile, saved: SavedGame) -> Option<SavedGame> {
    let on_record = |id: &Id| profile.read_record(&record::key(id));
    let id = match saved.match_number() {
        Some(number) if on_record(&saved.id.of_match(number.checked_add(1)?)).is_some() => {
            return None;
        }
        Some(number) => saved.id.of_match(number),
        None => saved.id.clone(),
    };
    if saved.game.is_over() {
        return Some(saved);
    }
    match on_record(&id) {
        None => Some(saved),
        Some(record) if record.summary.outcome == Outcome::AbandonedMatch => None,
        Some(record) if record.slot() != saved.slot() => None,
        Some(record) => Some(SavedGame { origin: record.origin, game: record.game, ..saved }),
    }
}

/// The games under keys that begin with `start` that can be come back to, the latest first.
pub(in crate::profile) fn under_way(profile: &Profile, start: &str) -> Vec<SavedGame> {
    let stored = read_all(profile, start).into_iter();
    let games = stored
        .filter_map(|saved| load(profile, saved.slot(), saved.player))
        .filter(SavedGame::is_resumable);
    sorted(games, |one, other| (other.moved, &other.id).cmp(&(one.moved, &one.id)))
}

/// The games under way of all players, the latest first.
pub(crate) fn games_under_way(profile: &Profile) -> Vec<SavedGame> {
    under_way(profile, GAME_KEYS)
}

/// The slots in which the current player has something to come back to, the latest first.
pub(crate) fn resumable_slots(profile: &Profile) -> Vec<Slot> {
    under_way(profile, &keys_of(profile.current_id())).iter().map(SavedGame::slot).collect()
}
