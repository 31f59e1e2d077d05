//! The joins of version 2, which it listed in the entry of the player who had made them.

use serde::Deserialize;

use crate::profile::{
    PlayerId, Profile,
    players::{Join, Joins, identity::IDENTITY_KEYS, joins::JOINS_KEY},
};

#[derive(Deserialize)]
pub(in crate::profile) struct JoinedIds {
    id: PlayerId,
    #[serde(default)]
    joined: Vec<PlayerId>,
}

impl JoinedIds {
    pub(in crate::profile) fn joins(self) -> impl Iterator<Item = Join> {
        self.joined.into_iter().map(move |other| Join::undated(self.id, other))
    }
}

/// Gathers the stored joins in one write, unless that was done. The entries stay as they are.
pub(in crate::profile) fn adopt_joins(profile: &Profile, keys: &[String]) {
    if profile.read_fact::<Joins>(JOINS_KEY).is_none() {
        let entries = keys.iter().filter(|key| key.starts_with(IDENTITY_KEYS));
        let entries = entries.filter_map(|key| profile.store.read(key));
        let joins: Vec<_> = entries.flat_map(JoinedIds::joins).collect();
        if !joins.is_empty() {
            profile.learn(Joins::from(joins));
        }
    }
}
