//! Who is playing: adding a player, renaming one, and changing from one to another.

use super::{
    belongings,
    choosing::{make_current, new_identity},
    unused,
};
use crate::{
    profile::{
        data::{Identity, Player, PlayerId},
        operations::Profile,
    },
    rules::{Name, NameError},
};

/// Who is playing now.
pub(crate) fn current_player(profile: &Profile) -> Player {
    profile.current_player()
}

/// Makes the player who has `id` the current one, unless they are unknown or imported. The one who
/// leaves keeps their games under way.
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

/// Gives `name` to the player who has `id`, and changes to them. All that is theirs stays theirs.
///
/// `id` is the player whom the form was opened for. Another tab may have changed player since, and
/// must not get this name. If that tab has removed them, the name makes a new player.
pub(crate) fn name_player(profile: &Profile, id: PlayerId, name: Name) -> Result<(), NameError> {
    let Some(player) = profile.history().players.get(id).cloned() else {
        return add_player(profile, name);
    };
    let is_new_name = name != player.name;
    if is_new_name && player_called(profile, &name).is_some_and(|other| other != player.id) {
        return Err(NameError::Taken);
    }
    change_player(profile, player.id);
    if is_new_name {
        name_current_player(profile, name);
    }
    Ok(())
}

/// A question for the page to ask. Someone has typed a name while the nameless player has games,
/// and only they know whether those games are theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WhoseGames {
    pub(crate) nameless: PlayerId,
    /// How many there are, on record or under way. With none, the player has only programs.
    pub(crate) games: usize,
}

/// Changes to the player called `name`, or makes one. If the current player has no name, game or
/// program, they take that name instead.
///
/// If the current player has no name but has played, nothing changes and the result is an error.
/// The page then asks whose the games are, and calls [`name_player`] for "mine" or [`add_player`]
/// for "not mine".
pub(crate) fn play_as(profile: &Profile, name: Name) -> Result<(), WhoseGames> {
    let player = profile.current_player();
    if let Some(id) = player_called(profile, &name) {
        change_player(profile, id);
    } else if !player.name.is_anonymous() {
        hand_over_to(profile, new_identity(profile, name));
    } else if unused::is_unused(profile) {
        name_current_player(profile, name);
    } else {
        let games = belongings::of(profile, &player.ids()).games;
        return Err(WhoseGames { nameless: player.id, games });
    }
    Ok(())
}

/// The player of this browser who has `name`. Any number of players can be nameless.
pub(crate) fn player_called(profile: &Profile, name: &Name) -> Option<PlayerId> {
    if name.is_anonymous() {
        return None;
    }
    profile.history().players.called(name).map(|player| player.id)
}

/// Gives `name` to the current player. One who is still unused also gets a new id: see `unused.rs`.
fn name_current_player(profile: &Profile, name: Name) {
    if unused::can_be_replaced(profile) {
        return unused::replace(profile, name);
    }
    let named_at = profile.current_player().time_of_next_name(profile.clock.now());
    profile.repository.merge_and_save(Identity::new(
        profile.repository.chosen_id(),
        name,
        named_at,
    ));
}

/// Makes `identity` the current player. The one who leaves is stored first, so that they stay in
/// the list of players.
fn hand_over_to(profile: &Profile, identity: Identity) {
    // Until now, nothing may have been stored for the browser's first player.
    if let Some(leaving) = profile.current_player().identity(profile.repository.chosen_id()) {
        profile.repository.merge_and_save(leaving.clone());
    }
    make_current(profile, identity);
}
