//! Games that are not on record, each under the key of its player and its slot.

use serde::{Deserialize, Serialize};

use super::{
    Id, Instant, PlayerId, Profile,
    record::{self, match_number},
    saved_form::{SavedForm, instant},
};
use crate::{
    games::{Game, Outcome, Slot},
    store::Whole,
};

pub(crate) const GAME_KEYS: &str = "saved.";

/// The game that a player has in a slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedForm", into = "SavedForm")]
pub(crate) struct SavedGame {
    /// It is given before the end, so that a game cannot be recorded twice.
    pub(crate) id: Id,
    pub(crate) player: PlayerId,
    /// When the last move was made.
    pub(crate) moved: Instant,
    pub(crate) game: Game,
}

/// Which of two games that meet in one slot is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    Held,
    Incoming,
    /// They are two games, both under way.
    Either,
}

impl SavedGame {
    pub(crate) fn slot(&self) -> Slot {
        self.game.overview().slot()
    }

    pub(super) fn key(&self) -> String {
        key(self.player, self.slot())
    }

    pub(super) fn is_resumable(&self) -> bool {
        self.game.overview().is_resumable()
    }

    pub(crate) fn is_further_on_than(&self, other: &Self) -> bool {
        let progress = |game: &Game| (match_number(game), game.overview().move_count());
        progress(&self.game) > progress(&other.game)
    }

    /// Notes are no moves, so of two copies that are as far on, the one written last is kept.
    fn supersedes(&self, copy: &Self) -> bool {
        let is_later = self.moved > copy.moved && self.game != copy.game;
        self.is_further_on_than(copy) || (is_later && !copy.is_further_on_than(self))
    }

    /// What to do with this game, which comes from elsewhere, given what its player has here.
    pub(super) fn meet_held(&self, profile: &Profile) -> Keep {
        if settled(profile, self.clone()).is_none_or(|settled| settled != *self) {
            return Keep::Held;
        }
        match load(profile, self.slot(), self.player) {
            None => Keep::Incoming,
            Some(held) if held.id == self.id && self.supersedes(&held) => Keep::Incoming,
            Some(held) if held.id == self.id || !self.is_resumable() => Keep::Held,
            Some(held) if held.is_resumable() => Keep::Either,
            Some(held) if held.slot().is_played_once() && held.is_over() => Keep::Held,
            Some(_) => Keep::Incoming,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.overview().summary().is_some()
    }
}

impl From<SavedGame> for SavedForm {
    fn from(SavedGame { id, player, moved, game }: SavedGame) -> Self {
        Self { moved: Some(Whole::of(moved)), ..Self::new(id, player, game) }
    }
}

impl TryFrom<SavedForm> for SavedGame {
    type Error = &'static str;

    fn try_from(SavedForm { id, by, moved, game, .. }: SavedForm) -> Result<Self, Self::Error> {
        let (id, player) = id.zip(by).ok_or("no id")?;
        Ok(Self { id, player, moved: instant(moved)?, game })
    }
}

pub(super) fn key(player: PlayerId, slot: Slot) -> String {
    keys_of(player) + &slot.name()
}

/// What the keys of a player's games begin with.
pub(super) fn keys_of(player: PlayerId) -> String {
    format!("{GAME_KEYS}{player}.")
}

fn read(profile: &Profile, key: &str) -> Option<SavedGame> {
    profile.store.read_if(key, |saved: &SavedGame| saved.key() == key)
}

/// Every game whose key begins with `start`, as it is stored.
pub(super) fn read_all(profile: &Profile, start: &str) -> Vec<SavedGame> {
    profile.store.keys(start).iter().filter_map(|key| read(profile, key)).collect()
}

/// The game that `player` finds in `slot`. One that is played once is shown as it ended.
pub(super) fn load(profile: &Profile, slot: Slot, player: PlayerId) -> Option<SavedGame> {
    if slot.is_played_once()
        && let Some(record) = profile.history().result(player, slot)
    {
        let (id, game) = (record.id.clone(), record.game.clone());
        return Some(SavedGame { id, player, moved: record.ended, game });
    }
    settled(profile, read(profile, &key(player, slot))?)
}

/// `saved`, unless a copy of it has ended elsewhere: then that end, or nothing of a run that has
/// gone on.
fn settled(profile: &Profile, saved: SavedGame) -> Option<SavedGame> {
    let on_record = |id: &Id| profile.read_record(&record::key(id));
    let id = match match_number(&saved.game) {
        Some(number) if on_record(&saved.id.of_match(number.checked_add(1)?)).is_some() => {
            return None;
        }
        Some(number) => saved.id.of_match(number),
        None => saved.id.clone(),
    };
    if saved.is_over() {
        return Some(saved);
    }
    match on_record(&id) {
        None => Some(saved),
        Some(record) if record.summary.outcome == Outcome::AbandonedMatch => None,
        Some(record) if record.game.overview().slot() != saved.slot() => None,
        Some(record) => Some(SavedGame { game: record.game, ..saved }),
    }
}

/// The games under keys that begin with `start` that can be come back to, the latest first.
pub(super) fn under_way(profile: &Profile, start: &str) -> Vec<SavedGame> {
    let stored = read_all(profile, start).into_iter();
    let mut games: Vec<_> = stored
        .filter_map(|saved| load(profile, saved.slot(), saved.player))
        .filter(SavedGame::is_resumable)
        .collect();
    games.sort_unstable_by(|one, other| (other.moved, &other.id).cmp(&(one.moved, &one.id)));
    games
}

/// The games under way of all players, the latest first.
pub(crate) fn games_under_way(profile: &Profile) -> Vec<SavedGame> {
    under_way(profile, GAME_KEYS)
}

/// The slots in which the current player has something to come back to, the latest first.
pub(crate) fn resumable_slots(profile: &Profile) -> Vec<Slot> {
    under_way(profile, &keys_of(profile.current_id())).iter().map(SavedGame::slot).collect()
}
