//! Removing a player, or the games of some slots, and nothing else.

use super::{
    current::{make_current, newcomer},
    player,
};
use crate::{
    profile::{
        PlayerId, Profile,
        saves::{
            SavedGame, Slot,
            older::version_1,
            record,
            saved_game::{self, GAME_KEYS},
            typed,
        },
    },
    rules::Name,
};

/// Removes a player with all that is theirs. If they were playing, a nameless player takes over.
pub(crate) fn remove_player(profile: &Profile, id: PlayerId) {
    let Some(removed) = profile.history().players.get(id).cloned() else { return };
    let was_playing = removed.id == profile.current_id();
    let (mut keys, _) = keys_of_games(profile, &|player, _| removed.ids().any(|id| id == player));
    keys.extend(version_1::keys_of_choices(profile, &removed));
    keys.extend(removed.ids().flat_map(|id| profile.store.keys(&typed::keys_of(id))));
    // Last, so that a removal that is cut short can be asked for again.
    keys.extend(removed.ids().map(player::key));
    if was_playing {
        let nameless = profile.history().players.called(&Name::default()).cloned();
        let nameless = nameless.filter(|player| player.id != removed.id);
        make_current(profile, nameless.unwrap_or_else(|| newcomer(profile, Name::default())));
    }
    erase(profile, &keys);
}

/// Removes the records and games of the slots that `go`, and the imported players who had no other.
pub(crate) fn remove_games(profile: &Profile, go: impl Fn(Slot) -> bool) {
    let (mut keys, mut emptied) = keys_of_games(profile, &|_, slot| go(slot));
    let (_, staying) = keys_of_games(profile, &|_, slot| !go(slot));
    emptied.retain(|&id| {
        !staying.contains(&id) && profile.history().players.get(id).is_some_and(|p| p.is_imported)
    });
    keys.extend(emptied.into_iter().map(player::key));
    erase(profile, &keys);
}

/// The keys of the records and games that `go`, and the player of each.
fn keys_of_games(
    profile: &Profile,
    go: &dyn Fn(PlayerId, Slot) -> bool,
) -> (Vec<String>, Vec<PlayerId>) {
    let goes = |game: &SavedGame| go(game.player, game.slot());
    let games = saved_game::read_all(profile, GAME_KEYS).into_iter().filter(goes);
    let history = profile.history();
    let records = history.records().iter().filter(|record| go(record.player, record.slot()));
    // Games first: without its record, an outdated copy would come back to life.
    let (keys, players): (Vec<_>, _) = games
        .map(|game| (game.key(), game.player))
        .chain(records.map(|record| (record::key(&record.id), record.player)))
        .unzip();
    ([version_1::keys_of_games(profile, &goes), keys].concat(), players)
}

fn erase(profile: &Profile, keys: &[String]) {
    profile.forget_history();
    profile.store.erase(keys);
}
