//! « C'est moi »: joining another player to the current one, and undoing that.

use super::{
    Identity, Joins, Player,
    current::{current_player, holder},
};
use crate::{
    profile::{
        PlayerId, Profile,
        saves::rivals::{self, Rivals},
    },
    rules::{Name, NameError},
};

/// What the current player must answer before a claim.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Questions {
    /// Their name, which stays, and the other's, if the two differ.
    pub(crate) names: Option<[Name; 2]>,
    pub(crate) rivals: Vec<Rivals>,
}

/// What there is to ask before `other` is claimed, unless that would take a third player's name.
pub(crate) fn questions(profile: &Profile, other: PlayerId) -> Result<Questions, NameError> {
    let Some([player, other]) = both(profile, other) else { return Ok(Questions::default()) };
    let is_taken = holder(profile, &other.name).is_some_and(|holder| holder != other.id);
    if player.name.is_anonymous() && is_taken {
        return Err(NameError::Taken);
    }
    let rivals = rivals::among(profile, &[player.ids(), other.ids()].concat());
    let [own, theirs] = [&player, &other].map(|one| one.name.folded(&*profile.alphabet));
    let differ = own != theirs && !own.is_empty() && !theirs.is_empty();
    Ok(Questions { names: differ.then_some([player.name, other.name]), rivals })
}

/// Joins `other` to the current player, who keeps their name if they have one.
pub(crate) fn claim(profile: &Profile, other: PlayerId) {
    let Some([player, other]) = both(profile, other) else { return };
    let now = profile.clock.now();
    let is_outnamed = !player.name.is_anonymous() && other.named >= player.named;
    for identity in &player.identities {
        let keeps_name = is_outnamed && identity.name == player.name && other.name != player.name;
        let named = if keeps_name { other.next_naming(now) } else { identity.named };
        profile.save_identity(Identity { named, ..identity.clone() });
    }
    // Nothing is stored yet of a name that only records of format 1 hold.
    other.identities.iter().for_each(|identity| profile.save_identity(identity.clone()));
    decide(profile, Joins::read(profile).joining(profile.chosen_id(), other.id, now));
}

/// The ids that were joined to the current player, each with its own name.
pub(crate) fn joined(profile: &Profile) -> Vec<(PlayerId, Name)> {
    let identities = current_player(profile).identities.into_iter();
    let others = identities.filter(|identity| identity.id != profile.chosen_id());
    others.map(|identity| (identity.id, identity.name)).collect()
}

/// Undoes a join: `id` is a player again, with the games that were begun under it.
pub(crate) fn unjoin(profile: &Profile, id: PlayerId) {
    decide(profile, Joins::read(profile).parting(profile.chosen_id(), id, profile.clock.now()));
}

/// The current player and `other`, if those are two players.
fn both(profile: &Profile, other: PlayerId) -> Option<[Player; 2]> {
    let (player, other) = (current_player(profile), profile.history().players.get(other)?.clone());
    (player.id != other.id).then_some([player, other])
}

fn decide(profile: &Profile, decisions: Joins) {
    profile.forget_history();
    profile.learn(decisions);
    profile.store.announce();
}
