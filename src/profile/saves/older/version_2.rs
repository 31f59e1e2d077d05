//! The joins of version 2, which it listed in the entry of the player who had made them.

use serde::Deserialize;

use crate::{
    profile::{
        Instant, PlayerId, Profile,
        players::{Identity, Join, Joins, identity::IDENTITY_KEYS, joins::JOINS_KEY},
        saves::slot_games,
    },
    rules::Name,
};

#[derive(Deserialize)]
pub(in crate::profile) struct JoinedIds {
    id: PlayerId,
    name: String,
    #[serde(default)]
    joined: Vec<PlayerId>,
}

impl JoinedIds {
    pub(in crate::profile) fn joins(&self) -> impl Iterator<Item = Join> {
        self.joined.iter().map(|&other| Join::undated(self.id, other))
    }

    /// A joined id took the player's name, at a time that was not kept. The player's last move, of
    /// those `played`, stands for it: the name that the id had before then does not come back.
    pub(in crate::profile) fn identities(&self, played: &[(PlayerId, Instant)]) -> Vec<Identity> {
        let name = Name::new(&self.name).unwrap_or_default();
        if self.joined.is_empty() || name.is_anonymous() {
            return Vec::new();
        }
        let own = played.iter().filter(|(by, _)| *by == self.id || self.joined.contains(by));
        let last_move = own.map(|&(_, at)| at).max().unwrap_or(0);
        self.joined.iter().map(|&id| Identity::imported(id, name.clone(), last_move)).collect()
    }
}

/// Gathers the stored joins, unless that was done. The entries stay as they are.
pub(in crate::profile) fn adopt_joins(profile: &Profile, keys: &[String]) {
    if profile.read_fact::<Joins>(JOINS_KEY).is_some() {
        return;
    }
    let entries = keys.iter().filter(|key| key.starts_with(IDENTITY_KEYS));
    let entries: Vec<JoinedIds> = entries.filter_map(|key| profile.store.read(key)).collect();
    let joins: Vec<_> = entries.iter().flat_map(JoinedIds::joins).collect();
    if joins.is_empty() {
        return;
    }
    let mut played = Vec::from_iter(profile.history().stored().map(|one| (one.by, one.ended)));
    played.extend(slot_games::read_all(profile).iter().map(|game| (game.player, game.moved)));
    profile.forget_history();
    entries.iter().flat_map(|entry| entry.identities(&played)).for_each(|one| profile.learn(one));
    // Last, since it says that all is done.
    profile.learn(Joins::from(joins));
}
