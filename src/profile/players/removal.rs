//! Removing a player, or some games, and nothing else.

use super::{
    Joins, Player,
    current::{make_current, newcomer},
    identity,
    joins::JOINS_KEY,
};
use crate::{
    profile::{
        PlayerId, Profile,
        challenges::listed,
        fact::Fact,
        saves::{SavedGame, Slot, endings, friends, older::version_1, record, slot_games, typed},
    },
    rules::Name,
};

/// Removes a player with all that is theirs, the challenges that only they played included. If
/// they were playing, another takes over: a new one, if they were the last.
pub(crate) fn remove_player(profile: &Profile, id: PlayerId) {
    let Some(removed) = profile.history().players.get(id).cloned() else { return };
    let (going, staying) = split(profile, &|player, _| player == removed.id);
    let mut keys = going.keys;
    let has = |places: &[(PlayerId, Slot)], challenge| {
        places.iter().any(|(_, slot)| slot.place_in(challenge).is_some())
    };
    for known in listed::read_all(profile) {
        let challenge = known.invitation.challenge;
        if !known.is_teachers() && has(&going.places, challenge) && !has(&staying, challenge) {
            keys.push(known.key());
        }
    }
    keys.extend(version_1::keys_of_choices(profile, &removed));
    keys.extend(removed.ids().into_iter().flat_map(|id| profile.store.keys(&typed::keys_of(id))));
    keys.extend(removed.ids().into_iter().flat_map(|id| profile.store.keys(&friends::keys_of(id))));
    if removed.id == profile.current_id() {
        let next = profile.history().players.sorted().into_iter().find_map(|player| {
            let first = player.identities.first().cloned();
            first.filter(|_| !player.is_imported && player.id != removed.id)
        });
        make_current(profile, next.unwrap_or_else(|| newcomer(profile, Name::default())));
    }
    erase(profile, keys, &removed.ids());
}

/// Removes the records and games that `go`, and the imported players who had no other.
pub(crate) fn remove_games(profile: &Profile, go: impl Fn(PlayerId, Slot) -> bool) {
    let (going, staying) = split(profile, &go);
    let history = profile.history();
    let is_emptied = |player: &&Player| {
        let has = |places: &[(PlayerId, Slot)]| places.iter().any(|&(id, _)| id == player.id);
        player.is_imported && has(&going.places) && !has(&staying)
    };
    let emptied = history.players.sorted().into_iter().filter(is_emptied);
    let ids: Vec<_> = emptied.flat_map(Player::ids).collect();
    drop(history);
    erase(profile, going.keys, &ids);
}

/// Records and games that are to be removed.
struct Going {
    keys: Vec<String>,
    places: Vec<(PlayerId, Slot)>,
}

/// What is to `go`, and the player and slot of all that stays.
fn split(profile: &Profile, go: &dyn Fn(PlayerId, Slot) -> bool) -> (Going, Vec<(PlayerId, Slot)>) {
    let history = profile.history();
    let place = |game: &SavedGame| {
        (history.players.get(game.player).map_or(game.player, |player| player.id), game.slot())
    };
    let keys = version_1::keys_of_games(profile, &|game| go(place(game).0, game.slot()));
    let (mut going, mut staying) = (Going { keys, places: Vec::new() }, Vec::new());
    // Games first: without its record, an outdated copy would come back to life.
    let games = slot_games::read_all(profile).into_iter().map(|game| (game.key(), place(&game)));
    let records = history.stored().map(|one| (record::key(&one.id), (one.player, one.slot())));
    for (key, (player, slot)) in games.chain(records) {
        if go(player, slot) {
            going.keys.push(key);
            going.places.push((player, slot));
        } else {
            staying.push((player, slot));
        }
    }
    (going, staying)
}

/// Erases `keys`, then what is known of `ids`: a removal that is cut short can be asked for again.
fn erase(profile: &Profile, mut keys: Vec<String>, ids: &[PlayerId]) {
    keys.extend(ids.iter().copied().map(identity::key));
    profile.forget_history();
    profile.store.erase(&keys);
    endings::forget(profile, ids);
    let joins = Joins::read(profile);
    if joins.without(ids) != joins {
        profile.store.rewrite(JOINS_KEY, &joins.without(ids));
    }
}
