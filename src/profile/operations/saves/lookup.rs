//! Finding out which game a page shows, and which games are still under way.
//!
//! A saved game may be out of date, because another tab or device may have ended it since. So each
//! one is checked against the records and the endings when it is read.

use std::cmp::Reverse;

use crate::{
    games::Outcome,
    profile::{
        data::{PlayerId, SavedGame, Slot, SlotGames},
        operations::Profile,
    },
    sorting::sorted,
};

/// The game that the page of `slot` shows to `player`, finished or not. If they have several there,
/// [`games_in_slot`] says which one that is.
pub(in crate::profile) fn game_in_slot(
    profile: &Profile,
    slot: Slot,
    player: PlayerId,
) -> Option<SavedGame> {
    games_in_slot(profile, slot, &profile.repository.player(player).ids()).into_iter().next()
}

/// The games that a player who has `ids` has in `slot`. A page shows the first.
///
/// The games under way come first, starting with the one that is furthest on. The others follow,
/// the latest first. Once a slot that is played once has a result, that is its only game.
pub(super) fn games_in_slot(profile: &Profile, slot: Slot, ids: &[PlayerId]) -> Vec<SavedGame> {
    if let Some(result) = result_in_slot(profile, slot, ids) {
        return vec![result];
    }
    let stored = ids.iter().flat_map(|&id| profile.repository.saved_games(id, slot));
    let games = stored.filter_map(|game| checked_against_records(profile, game)).collect();
    let (mut under_way, others): (Vec<_>, Vec<_>) =
        SlotGames::new(games).into_vec().into_iter().partition(SavedGame::is_resumable);
    under_way.extend(sorted(others, |one, other| other.moved.cmp(&one.moved)));
    under_way
}

/// Whether `game` is under way, and is not known to have ended in another tab or on another device.
///
/// Its page may be showing another game. That happens when the slot has a second game that is
/// further on, or when a joined id has already finished the slot.
pub(in crate::profile) fn is_still_playable(profile: &Profile, game: &SavedGame) -> bool {
    !profile.history().was_finished_by(game.by, game.slot())
        && checked_against_records(profile, game.clone()).is_some_and(|game| game.is_resumable())
}

/// Every game that [`is_still_playable`], the latest first.
pub(in crate::profile) fn playable_games(profile: &Profile) -> Vec<SavedGame> {
    let mut games = profile.repository.all_saved_games();
    games.retain(|game| game.is_resumable() && is_still_playable(profile, game));
    latest_first(
        games.into_iter().filter_map(|game| checked_against_records(profile, game)).collect(),
    )
}

/// For every player, the games under way that their pages show, the latest first.
pub(crate) fn games_under_way(profile: &Profile) -> Vec<SavedGame> {
    shown_among(profile, profile.repository.all_saved_games())
}

/// The slots in which the current player has a game to come back to, the latest first.
pub(crate) fn resumable_slots(profile: &Profile) -> Vec<Slot> {
    let stored = profile.repository.saved_games_of(&profile.current_player().ids());
    shown_among(profile, stored).iter().map(SavedGame::slot).collect()
}

/// Keeps those of the `stored` games that are under way and that their pages show.
fn shown_among(profile: &Profile, stored: Vec<SavedGame>) -> Vec<SavedGame> {
    let mut games = Vec::new();
    for game in stored.into_iter().filter(SavedGame::is_resumable) {
        if let Some(shown) = game_in_slot(profile, game.slot(), game.by)
            && shown.is_resumable()
            && (shown.by, &shown.id) == (game.by, &game.id)
        {
            games.push(shown);
        }
    }
    latest_first(games)
}

fn latest_first(games: Vec<SavedGame>) -> Vec<SavedGame> {
    let order = |game: &SavedGame| Reverse((game.moved, game.id.clone(), game.by));
    sorted(games, |one, other| order(one).cmp(&order(other)))
}

/// If `slot` is played once and any of `ids` has finished it, that finished game.
fn result_in_slot(profile: &Profile, slot: Slot, ids: &[PlayerId]) -> Option<SavedGame> {
    if !slot.is_played_once() {
        return None;
    }
    let history = profile.history();
    let record = ids.iter().find_map(|&id| history.result(id, slot))?;
    // A finished puzzle may have been worked on again since. Its record does not hold that work.
    let saved = profile.repository.saved_games(record.by, slot);
    let reworked = saved.into_iter().find(|saved| saved.id == record.id && saved.game.is_over());
    Some(reworked.unwrap_or_else(|| record.as_ref().clone().into()))
}

/// Checks `saved` against what other tabs and devices have done with the same game.
///
/// If they have finished it, this returns that finish. If they have quit it, or have taken its run
/// on to later matches, this returns `None`.
fn checked_against_records(profile: &Profile, saved: SavedGame) -> Option<SavedGame> {
    let repository = &profile.repository;
    if saved.is_resumable() && repository.has_ending(&saved.id) {
        return None;
    }
    if let Some(number) = saved.match_number()
        && repository.record(&saved.id.of_match(number.checked_add(1)?)).is_some()
    {
        return None;
    }
    if saved.game.is_over() {
        return Some(saved);
    }
    let Some(record) = repository.record(&saved.record_id()) else { return Some(saved) };
    if record.summary.outcome == Outcome::AbandonedMatch || record.slot() != saved.slot() {
        return None;
    }
    Some(SavedGame { origin: record.origin, game: record.game, ..saved })
}
