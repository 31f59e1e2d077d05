//! Who is playing: adding a player, renaming one, and changing from one to another.

use super::{
    removal::remove_player,
    seat::{make_current, new_identity},
};
use crate::{
    profile::{
        data::{Identity, Player, PlayerId},
        operations::{Profile, programs::has_program, saves::resumable_slots},
    },
    rules::{Name, NameError},
};

/// Who is playing now.
pub(crate) fn current_player(profile: &Profile) -> Player {
    profile.current_player()
}

/// Changes to another player of this browser. The games of the one who leaves wait for them.
pub(crate) fn change_player(profile: &Profile, id: PlayerId) {
    if let Some(player) = profile.history().players.get(id)
        && !player.is_imported
        && player.id != profile.current_id()
        && let Some(identity) = player.identities.first()
    {
        hand_over_to(profile, identity.clone());
    }
}

/// Makes a new player, and changes to them.
pub(crate) fn add_player(profile: &Profile, name: Name) -> Result<(), NameError> {
    if player_called(profile, &name).is_some() {
        return Err(NameError::Taken);
    }
    hand_over_to(profile, new_identity(profile, name));
    Ok(())
}

/// Gives the current player another name. All that is theirs stays theirs.
pub(crate) fn rename_player(profile: &Profile, name: Name) -> Result<(), NameError> {
    let player = profile.current_player();
    if name == player.name {
        return Ok(());
    }
    if player_called(profile, &name).is_some_and(|other| other != player.id) {
        return Err(NameError::Taken);
    }
    give_name(profile, name);
    Ok(())
}

/// The nameless player has games, and only the person who gave a name knows if they are theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WhoseGames {
    /// How many there are, on record or under way. With none, the player has only programs.
    pub(crate) games: usize,
}

/// Changes to the player called `name`. A new name makes a new player, unless the current player
/// is unused, and so can take it.
///
/// An error changes nothing. The page then asks whose the games are, and calls [`rename_player`]
/// for "mine" or [`add_player`] for "not mine".
pub(crate) fn play_as(profile: &Profile, name: Name) -> Result<(), WhoseGames> {
    if let Some(id) = player_called(profile, &name) {
        change_player(profile, id);
    } else if !profile.current_player().name.is_anonymous() {
        hand_over_to(profile, new_identity(profile, name));
    } else if !is_unused(profile) {
        return Err(WhoseGames { games: game_count(profile) });
    } else {
        give_name(profile, name);
    }
    Ok(())
}

/// Whether the current player has no name, no game and no program, as on a first visit.
pub(crate) fn is_unused(profile: &Profile) -> bool {
    let player = profile.current_player();
    player.name.is_anonymous() && game_count(profile) == 0 && !has_program(profile, &player)
}

/// Lets imported `players` play here, each as themselves. If the current player is unused, one of
/// them takes that player's place.
pub(crate) fn restore(profile: &Profile, players: &[PlayerId]) {
    let repository = &profile.repository;
    let unused = is_unused(profile).then(|| profile.current_id());
    for &id in players {
        if let Some(identity) = repository.player(id).identities.first() {
            repository.merge_and_save(Identity { is_imported: false, ..identity.clone() });
        }
    }
    let named = players.iter().find(|&&id| !repository.player(id).name.is_anonymous());
    if let Some(unused) = unused
        && let Some(&successor) = named.or(players.first())
    {
        change_player(profile, successor);
        remove_player(profile, unused);
    }
}

/// The player of this browser who has `name`. Any number of players can be nameless.
pub(super) fn player_called(profile: &Profile, name: &Name) -> Option<PlayerId> {
    if name.is_anonymous() {
        return None;
    }
    profile.history().players.called(name).map(|player| player.id)
}

fn give_name(profile: &Profile, name: Name) {
    let named = profile.current_player().time_of_next_name(profile.clock.now());
    profile.repository.merge_and_save(Identity::new(profile.repository.chosen_id(), name, named));
}

/// How many games the current player has, on record or under way.
fn game_count(profile: &Profile) -> usize {
    resumable_slots(profile).len() + profile.history().of(profile.current_id()).count()
}

/// Makes `identity` play, and keeps the player who leaves in the list of players.
fn hand_over_to(profile: &Profile, identity: Identity) {
    // Until now, nothing may have been stored for the browser's first player.
    if let Some(leaving) = profile.current_player().identity(profile.repository.chosen_id()) {
        profile.repository.merge_and_save(leaving.clone());
    }
    make_current(profile, identity);
}
