//! Who is playing: adding a player, renaming one, and changing from one to another.

use super::Player;
use crate::{
    profile::{CURRENT_KEY, PlayerId, Profile, saves::resumable_slots},
    rules::{Name, NameError},
};

/// Who is playing now. Unlike the list of players, this needs no record read.
pub(crate) fn current_player(profile: &Profile) -> Player {
    let id = profile.current_id();
    profile.read_player(id).unwrap_or_else(|| Player::nameless(id))
}

/// Changes to another player of this browser. The games of the one who leaves wait for them.
pub(crate) fn change_player(profile: &Profile, id: PlayerId) {
    let player = profile.history().players.get(id).filter(|player| !player.is_imported).cloned();
    if let Some(player) = player {
        leave_for(profile, player);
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
    let player = listed_player(profile);
    if holder(profile, &name).is_some_and(|holder| holder != player.id) {
        return Err(NameError::Taken);
    }
    profile.save_player(Player { name, named: profile.clock.now(), ..player });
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
    let player = listed_player(profile);
    if let Some(holder) = holder(profile, &name) {
        change_player(profile, holder);
    } else if !player.name.is_anonymous() {
        leave_for(profile, newcomer(profile, name));
    } else if let games @ 1.. = game_count(profile) {
        return Err(WhoseGames { games });
    } else {
        profile.save_player(Player { name, named: profile.clock.now(), ..player });
    }
    Ok(())
}

/// How many games the current player has, on record or under way.
fn game_count(profile: &Profile) -> usize {
    resumable_slots(profile).len() + profile.history().of(profile.current_id()).count()
}

/// The current player, with the names of format 1 that the records have joined to them.
pub(in crate::profile) fn listed_player(profile: &Profile) -> Player {
    let listed = profile.history().players.get(profile.current_id()).cloned();
    listed.unwrap_or_else(|| current_player(profile))
}

/// Who has `name` in this browser. Any number of players can have none.
pub(in crate::profile) fn holder(profile: &Profile, name: &Name) -> Option<PlayerId> {
    profile.history().players.called(name).filter(|_| !name.is_anonymous()).map(|player| player.id)
}

pub(in crate::profile) fn newcomer(profile: &Profile, name: Name) -> Player {
    let mut id = profile.random_id();
    // Only chance that repeats itself, under a clock that stands still, gives an id twice.
    while profile.history().players.get(id).is_some() {
        id = id.derive("");
    }
    Player::new(id, name, profile.clock.now())
}

pub(in crate::profile) fn make_current(profile: &Profile, player: Player) {
    let id = player.id;
    profile.save_player(player);
    profile.store.write(CURRENT_KEY, &id);
}

fn leave_for(profile: &Profile, player: Player) {
    // The first player has no entry until now.
    profile.save_player(listed_player(profile));
    make_current(profile, player);
}
