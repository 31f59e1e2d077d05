//! Who is playing: adding a player, renaming one, and changing from one to another.

use super::{Identity, Player, removal::remove_player};
use crate::{
    profile::{CURRENT_KEY, PlayerId, Profile, saves::resumable_slots},
    rules::{Name, NameError},
    store::own_key,
};

/// Who is playing now. Unlike the list of players, this needs no record read.
pub(crate) fn current_player(profile: &Profile) -> Player {
    profile.read_player(profile.chosen_id())
}

/// Whether a write to `stored_key` is a change of player.
pub(crate) fn says_who_plays(stored_key: &str) -> bool {
    own_key(stored_key) == Some(CURRENT_KEY)
}

/// Changes to another player of this browser. The games of the one who leaves wait for them.
pub(crate) fn change_player(profile: &Profile, id: PlayerId) {
    let player = profile.history().players.get(id).filter(|player| !player.is_imported).cloned();
    if let Some(player) = player.filter(|player| player.id != profile.current_id()) {
        player.identities.into_iter().take(1).for_each(|identity| leave_for(profile, identity));
    }
}

/// Makes a new player, and changes to them.
pub(crate) fn add_player(profile: &Profile, name: Name) -> Result<(), NameError> {
    if holder(profile, &name).is_some() {
        return Err(NameError::Taken);
    }
    leave_for(profile, newcomer(profile, name));
    Ok(())
}

/// Gives the current player another name. All that is theirs stays theirs.
pub(crate) fn rename_player(profile: &Profile, name: Name) -> Result<(), NameError> {
    if name == current_player(profile).name {
        return Ok(());
    }
    if holder(profile, &name).is_some_and(|holder| holder != profile.current_id()) {
        return Err(NameError::Taken);
    }
    give_name(profile, name);
    Ok(())
}

/// The nameless player has games, which may or may not be those of whoever gave a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WhoseGames {
    /// On record or under way.
    pub(crate) games: usize,
}

/// Changes to the player called `name`. A new name makes a new player, unless the current one has
/// neither a name nor a game, and so can take it.
///
/// An error changes nothing: [`rename_player`] answers "mine", and [`add_player`] "not mine".
pub(crate) fn play_as(profile: &Profile, name: Name) -> Result<(), WhoseGames> {
    if let Some(holder) = holder(profile, &name) {
        change_player(profile, holder);
    } else if !current_player(profile).name.is_anonymous() {
        leave_for(profile, newcomer(profile, name));
    } else if let games @ 1.. = game_count(profile) {
        return Err(WhoseGames { games });
    } else {
        give_name(profile, name);
    }
    Ok(())
}

/// Whether the current player has neither a name nor a game, as on a first visit.
pub(crate) fn is_unused(profile: &Profile) -> bool {
    current_player(profile).name.is_anonymous() && game_count(profile) == 0
}

/// Lets imported `players` play here, each as themselves. One of them replaces an unused player.
pub(crate) fn restore(profile: &Profile, players: &[PlayerId]) {
    let unused = is_unused(profile).then(|| profile.current_id());
    for &id in players {
        for identity in profile.read_player(id).identities.into_iter().take(1) {
            profile.save_identity(Identity { is_imported: false, ..identity });
        }
    }
    let named = players.iter().find(|&&id| !profile.read_player(id).name.is_anonymous());
    if let (Some(unused), Some(&first)) = (unused, named.or(players.first())) {
        change_player(profile, first);
        remove_player(profile, unused);
    }
}

/// Who has `name` in this browser. Any number of players can have none.
pub(super) fn holder(profile: &Profile, name: &Name) -> Option<PlayerId> {
    profile.history().players.called(name).filter(|_| !name.is_anonymous()).map(|player| player.id)
}

pub(super) fn newcomer(profile: &Profile, name: Name) -> Identity {
    let mut id = profile.random_id();
    // Only chance that repeats itself, under a clock that stands still, gives an id twice.
    while profile.history().players.get(id).is_some() {
        id = id.derive("");
    }
    Identity::new(id, name, profile.clock.now())
}

pub(super) fn make_current(profile: &Profile, identity: Identity) {
    let id = identity.id;
    profile.save_identity(identity);
    profile.store.write(CURRENT_KEY, &id);
}

fn give_name(profile: &Profile, name: Name) {
    let player = current_player(profile);
    if let Some(identity) = player.identity(profile.chosen_id()) {
        let named = player.next_naming(profile.clock.now());
        profile.save_identity(Identity { name, named, ..identity.clone() });
    }
}

/// How many games the current player has, on record or under way.
fn game_count(profile: &Profile) -> usize {
    resumable_slots(profile).len() + profile.history().of(profile.current_id()).count()
}

fn leave_for(profile: &Profile, identity: Identity) {
    // Nothing is stored of the first player until now.
    if let Some(leaving) = current_player(profile).identity(profile.chosen_id()) {
        profile.save_identity(leaving.clone());
    }
    make_current(profile, identity);
}
