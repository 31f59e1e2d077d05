//! « C'est moi »: joining another player to the current one, and undoing that.

use super::current::player_called;
use crate::{
    profile::{
        data::{Identity, Player, PlayerId},
        operations::Profile,
    },
    rules::{Name, NameError},
};

/// What the current player must be asked before a claim.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Questions {
    /// If the two players have different names: the current player's, which stays, and the other's.
    pub(crate) names: Option<[Name; 2]>,
}

/// What to ask before `other` is claimed. It is an error if the current player would get a name
/// that a third player of this browser already has.
pub(crate) fn questions(profile: &Profile, other: PlayerId) -> Result<Questions, NameError> {
    let Some([player, other]) = current_and(profile, other) else {
        return Ok(Questions::default());
    };
    let is_taken = player_called(profile, &other.name).is_some_and(|third| third != other.id);
    if player.name.is_anonymous() && is_taken {
        return Err(NameError::Taken);
    }
    let own_name = player.name.folded(&*profile.alphabet);
    let other_name = other.name.folded(&*profile.alphabet);
    let names_differ = own_name != other_name && !own_name.is_empty() && !other_name.is_empty();
    Ok(Questions { names: names_differ.then_some([player.name, other.name]) })
}

/// Joins `other` to the current player, who keeps their name if they have one.
pub(crate) fn claim(profile: &Profile, other: PlayerId) {
    let Some([player, other]) = current_and(profile, other) else { return };
    let repository = &profile.repository;
    let now = profile.clock.now();
    // A player goes by their latest name. If that would be the other's, the current player's name
    // is given a later time.
    let would_lose_name =
        !player.name.is_anonymous() && other.name != player.name && other.named >= player.named;
    for identity in player.identities {
        if would_lose_name && identity.name == player.name {
            repository.merge_and_save(Identity { named: other.time_of_next_name(now), ..identity });
        } else {
            repository.merge_and_save(identity);
        }
    }
    // The other player may be known only from their records.
    for identity in other.identities {
        repository.merge_and_save(identity);
    }
    repository.merge_and_save(repository.joins().joining(repository.chosen_id(), other.id, now));
}

/// The ids that were joined to the current player, each with its own name.
pub(crate) fn joined(profile: &Profile) -> Vec<(PlayerId, Name)> {
    let chosen_id = profile.repository.chosen_id();
    let identities = profile.current_player().identities.into_iter();
    let others = identities.filter(|identity| identity.id != chosen_id);
    others.map(|identity| (identity.id, identity.name)).collect()
}

/// Undoes a join. `id` is a separate player again, with the games that were begun under it.
pub(crate) fn unjoin(profile: &Profile, id: PlayerId) {
    let repository = &profile.repository;
    let decisions = repository.joins().separating(repository.chosen_id(), id, profile.clock.now());
    repository.merge_and_save(decisions);
}

/// The current player and `other`, if they are two different players.
fn current_and(profile: &Profile, other: PlayerId) -> Option<[Player; 2]> {
    let player = profile.current_player();
    let other = profile.history().players.get(other)?.clone();
    (player.id != other.id).then_some([player, other])
}
