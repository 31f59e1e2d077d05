//! Games that are not on record, and which of them a player finds in a slot.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Origin, Record, Slot, days, endings,
    form::{SavedForm, instant, json},
    record,
    slot_games::{self, SlotGames},
};
use crate::{
    games::{AnyGame, Outcome, Summary},
    profile::{Id, Instant, PlayerId, Profile, players::current_player},
    sorting::sorted,
    store::Whole,
};

pub(super) const GAME_KEYS: &str = "saved.";

/// A game in a slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedForm", into = "SavedForm")]
pub(crate) struct SavedGame {
    /// It is given before the end, so that a game cannot be recorded twice.
    pub(crate) id: Id,
    /// The id that began it, which no join changes.
    pub(crate) player: PlayerId,
    /// When the last move was made.
    pub(crate) moved: Instant,
    pub(crate) origin: Origin,
    pub(crate) game: AnyGame,
}

impl SavedGame {
    pub(crate) fn slot(&self) -> Slot {
        self.origin.slot(&self.game)
    }

    pub(in crate::profile) fn key(&self) -> String {
        key(self.player, self.slot())
    }

    pub(in crate::profile) fn is_resumable(&self) -> bool {
        self.game.is_resumable() && !(self.slot().is_played_once() && self.game.is_over())
    }

    pub(in crate::profile) fn progress(&self) -> (Option<u32>, bool, usize) {
        (self.match_number(), self.game.is_over(), self.game.move_count())
    }

    /// A hand-in carries no id, so a round of a challenge is known by what was dealt.
    pub(in crate::profile) fn is_copy_of(&self, other: &Self) -> bool {
        self.id == other.id || (self.origin.deal().is_some() && self.origin == other.origin)
    }

    /// Notes are no moves: of two copies that are as far on, the later is kept, unless it is a
    /// hand-in's, which has none.
    pub(super) fn supersedes(&self, copy: &Self) -> bool {
        let rank = |one: &Self| (one.progress(), !one.id.is_derived(), one.moved, json(one));
        rank(self) > rank(copy)
    }

    /// Whether it may still be played. The result of a joined id only hides it, until an undoing.
    pub(in crate::profile) fn goes_on(&self, profile: &Profile) -> bool {
        let player = profile.history().players.get(self.player).map(|player| player.id);
        result(profile, self.slot(), player.as_slice()).is_none_or(|end| end.player != self.player)
            && settled(profile, self.clone()).is_some_and(|game| game.is_resumable())
    }

    /// Its record, if it has ended.
    pub(in crate::profile) fn record(&self) -> Option<Record> {
        let summary = self.game.summary().filter(Summary::is_over)?;
        let Self { id, player, moved: ended, origin, game } = self.clone();
        let (id, run) = match self.match_number() {
            Some(number) => (id.of_match(number), Some(id)),
            None => (id, None),
        };
        Some(Record { id, by: player, player, ended, run, origin, game, summary })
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

    fn try_from(mut form: SavedForm) -> Result<Self, Self::Error> {
        days::apply_daily_rule(&form.origin, &mut form.game);
        let (player, id) = form.player().zip(form.id).ok_or("no id")?;
        Ok(Self { id, player, moved: instant(form.moved)?, origin: form.origin, game: form.game })
    }
}

pub(in crate::profile) fn key(player: PlayerId, slot: Slot) -> String {
    keys_of(player) + &slot.name()
}

/// What the keys of a player's games begin with.
pub(super) fn keys_of(player: PlayerId) -> String {
    format!("{GAME_KEYS}{player}.")
}

/// The game that `player` finds in `slot`.
pub(in crate::profile) fn load(
    profile: &Profile,
    slot: Slot,
    player: PlayerId,
) -> Option<SavedGame> {
    in_slot(profile, slot, &profile.read_player(player).ids()).into_iter().next()
}

/// What a player who has `ids` has in `slot`: the games under way, then the latest of the others.
/// A game that is played once is shown as it ended.
pub(super) fn in_slot(profile: &Profile, slot: Slot, ids: &[PlayerId]) -> Vec<SavedGame> {
    if let Some(result) = result(profile, slot, ids) {
        return vec![result];
    }
    let mut games = SlotGames(Vec::new());
    let stored = ids.iter().flat_map(|&id| slot_games::read(profile, id, slot));
    stored.for_each(|game| games.add(game));
    let rank = |game: &SavedGame| (!game.is_resumable()).then_some(Reverse(game.moved));
    let games = games.0.into_iter().filter_map(|game| settled(profile, game));
    sorted(games, |one, other| rank(one).cmp(&rank(other)))
}

fn result(profile: &Profile, slot: Slot, ids: &[PlayerId]) -> Option<SavedGame> {
    let history = slot.is_played_once().then(|| profile.history())?;
    let record = ids.iter().find_map(|&id| history.result(id, slot))?;
    let Record { id, by: player, ended: moved, origin, game, .. } = Record::clone(record);
    // A finished puzzle may have been worked again since, which is no part of its record.
    let mut since = slot_games::read(profile, player, slot).into_iter();
    let since = since.find(|saved| saved.id == id && saved.game.is_over());
    since.or(Some(SavedGame { id, player, moved, origin, game }))
}

/// `saved`, unless a copy of it has ended elsewhere: then that end, if it is on record, or nothing.
/// Nothing is left either of a run that has gone on to further matches.
fn settled(profile: &Profile, saved: SavedGame) -> Option<SavedGame> {
    if saved.is_resumable() && endings::has(profile, &saved.id) {
        return None;
    }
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

/// The games under way in each slot of a player who has `ids`, or else of every player. The latest
/// slot comes first, and in each the game that its page shows.
pub(in crate::profile) fn under_way(
    profile: &Profile,
    ids: Option<&[PlayerId]>,
) -> Vec<Vec<SavedGame>> {
    let slots = slot_games::sample(profile, ids).into_iter().filter_map(|stored| {
        let ids = ids.map_or_else(|| profile.read_player(stored.player).ids(), <[_]>::to_vec);
        let mut games = in_slot(profile, stored.slot(), &ids);
        games.retain(SavedGame::is_resumable);
        // A slot may have a key under each of a player's ids, and is given once.
        (games.first()?.player == stored.player).then_some(games)
    });
    let rank = |games: &[SavedGame]| games.first().map(|game| (game.moved, game.id.clone()));
    sorted(slots, |one, other| rank(other).cmp(&rank(one)))
}

/// The games that pages would show, the latest first, each under the id of its player.
pub(crate) fn games_under_way(profile: &Profile) -> Vec<SavedGame> {
    let shown = under_way(profile, None).into_iter().filter_map(|games| games.into_iter().next());
    shown.map(|game| SavedGame { player: profile.read_player(game.player).id, ..game }).collect()
}

/// The slots in which the current player has something to come back to, the latest first.
pub(crate) fn resumable_slots(profile: &Profile) -> Vec<Slot> {
    let slots = under_way(profile, Some(&current_player(profile).ids()));
    slots.iter().filter_map(|games| games.first().map(SavedGame::slot)).collect()
}
