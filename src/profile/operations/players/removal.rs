//! Removing a player, or some games, and nothing else.

use super::choosing::{make_current, new_identity};
use crate::{
    profile::{
        data::{PlayerId, Slot},
        operations::{Profile, programs::has_program, seen_answers},
        repository::Removal,
    },
    rules::Name,
};

/// Removes a player with all that is theirs, including the challenges that only they played. If
/// they were playing, another player takes over, or a new one if they were the last.
pub(crate) fn remove_player(profile: &Profile, id: PlayerId) {
    let history = profile.history();
    let Some(removed) = history.players.get(id) else { return };
    let mut games = select_games(profile, &|player, _| player == removed.id);
    for stored in profile.repository.all_challenges() {
        let challenge = stored.invitation.challenge;
        let is_among =
            |games: &[(PlayerId, Slot)]| games.iter().any(|(_, slot)| slot.is_in(challenge));
        if stored.is_teachers && is_among(&games.selected) {
            seen_answers::note_removed_attempts(profile, challenge, &|player| player == removed.id);
        }
        if !stored.is_teachers && is_among(&games.selected) && !is_among(&games.others) {
            games.removal.challenges.push(challenge);
        }
    }
    if removed.id == profile.current_id() {
        let players = history.players.sorted();
        let next = players.iter().find(|player| !player.is_imported && player.id != removed.id);
        let next = next.and_then(|player| player.identities.first()).cloned();
        make_current(profile, next.unwrap_or_else(|| new_identity(profile, Name::default())));
    }
    profile.repository.remove(&Removal { players: removed.ids(), ..games.removal });
}

/// Removes the games, finished or not, for which `is_removed` is true of their player and slot. An
/// imported player who is left with no game and no program is removed too.
pub(crate) fn remove_games(profile: &Profile, is_removed: impl Fn(PlayerId, Slot) -> bool) {
    let mut games = select_games(profile, &is_removed);
    for player in profile.history().players.sorted() {
        let is_among = |games: &[(PlayerId, Slot)]| games.iter().any(|&(id, _)| id == player.id);
        if player.is_imported
            && is_among(&games.selected)
            && !is_among(&games.others)
            && !has_program(profile, player)
        {
            games.removal.players.extend(player.ids());
        }
    }
    profile.repository.remove(&games.removal);
}

/// All the games of this browser, divided into those to remove and the others.
#[derive(Default)]
struct Selection {
    /// What removes the selected games.
    removal: Removal,
    /// The player and the slot of each selected game.
    selected: Vec<(PlayerId, Slot)>,
    others: Vec<(PlayerId, Slot)>,
}

/// Divides every game and record into those for which `is_selected` is true, and the others.
fn select_games(profile: &Profile, is_selected: &dyn Fn(PlayerId, Slot) -> bool) -> Selection {
    let history = profile.history();
    let mut selection = Selection::default();
    for game in profile.repository.all_saved_games() {
        let player = history.players.owner_of(game.by);
        if is_selected(player, game.slot()) {
            selection.removal.saved_games.push((game.by, game.slot()));
            selection.selected.push((player, game.slot()));
        } else {
            selection.others.push((player, game.slot()));
        }
    }
    for record in history.records_with_duplicates() {
        if is_selected(record.player, record.slot()) {
            selection.removal.records.push(record.id.clone());
            selection.selected.push((record.player, record.slot()));
        } else {
            selection.others.push((record.player, record.slot()));
        }
    }
    selection
}
