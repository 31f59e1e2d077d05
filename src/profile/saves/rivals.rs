//! Different games under way on one page, of which their player chooses one.

use super::{SavedGame, endings, saved_game};
use crate::profile::{Id, PlayerId, Profile, players::current_player};

/// Two games or more. The first is the one that the page shows until then.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rivals(pub(crate) Vec<SavedGame>);

impl Rivals {
    /// The game that is kept: the last of `chosen` that is one of these, or else the furthest on.
    pub(crate) fn kept(&self, chosen: &[Id]) -> Option<&SavedGame> {
        let named = chosen.iter().rev().find_map(|id| self.0.iter().find(|game| game.id == *id));
        named.or_else(|| self.0.iter().rev().max_by_key(|game| game.progress()))
    }
}

/// What the current player has to choose between.
pub(crate) fn pending(profile: &Profile) -> Vec<Rivals> {
    among(profile, &current_player(profile).ids())
}

/// What a player who had all of `ids` would have to choose between.
pub(in crate::profile) fn among(profile: &Profile, ids: &[PlayerId]) -> Vec<Rivals> {
    let slots = saved_game::under_way(profile, Some(ids)).into_iter();
    slots.filter(|games| games.len() > 1).map(Rivals).collect()
}

/// Ends for good all of `rivals` but the games that are [kept](Rivals::kept). None counts as lost.
pub(crate) fn choose(profile: &Profile, rivals: &[Rivals], chosen: &[Id]) {
    for slot in rivals {
        let discarded = slot.0.iter().filter(|&game| Some(game) != slot.kept(chosen));
        discarded.for_each(|game| endings::add(profile, game));
    }
    profile.store.announce();
}
