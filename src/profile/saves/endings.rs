//! The games and runs that ended with no record to say so: quit, discarded, or the computer's.
//!
//! Only their ids are kept. An id begins with its time, and so those of a few days share a key:
//! looking one up costs the same however many there are.

use serde::{Deserialize, Serialize};

use super::SavedGame;
use crate::{
    profile::{Id, PlayerId, Profile, fact::Fact},
    sorting::sorted,
};

const ENDING_KEYS: &str = "ended.";

/// Some endings of one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::profile) struct Ended {
    pub(in crate::profile) by: PlayerId,
    ids: Vec<Id>,
}

/// The endings under one key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::profile) struct Endings(Vec<Ended>);

impl Ended {
    pub(in crate::profile) fn by_key(&self) -> Vec<Endings> {
        let mut ids = sorted(self.ids.clone(), Ord::cmp);
        ids.dedup();
        let parts = ids.chunk_by(|one, other| one.period() == other.period());
        parts.map(|ids| Endings(vec![Self { by: self.by, ids: ids.to_vec() }])).collect()
    }
}

impl Endings {
    fn ids(&self) -> impl Iterator<Item = (PlayerId, &Id)> {
        self.0.iter().flat_map(|ended| ended.ids.iter().map(|id| (ended.by, id)))
    }
}

impl Fact for Endings {
    fn key(&self) -> String {
        self.ids().next().map(|(_, id)| key(id)).unwrap_or_default()
    }

    fn merge(self, other: Self) -> Self {
        let mut all = sorted(self.ids().chain(other.ids()), Ord::cmp);
        all.dedup();
        let players = all.chunk_by(|one, other| one.0 == other.0).filter_map(|theirs| {
            let ids = theirs.iter().map(|&(_, id)| id.clone()).collect();
            Some(Ended { by: theirs.first()?.0, ids })
        });
        Self(players.collect())
    }
}

fn key(id: &Id) -> String {
    [ENDING_KEYS, id.period()].concat()
}

pub(in crate::profile) fn has(profile: &Profile, id: &Id) -> bool {
    let endings = profile.read_fact::<Endings>(&key(id));
    endings.is_some_and(|endings| endings.ids().any(|(_, ended)| ended == id))
}

pub(in crate::profile) fn add(profile: &Profile, game: &SavedGame) {
    profile.learn(Endings(vec![Ended { by: game.player, ids: vec![game.id.clone()] }]));
}

fn read_keys(profile: &Profile) -> Vec<Endings> {
    let keys = sorted(profile.store.keys(ENDING_KEYS), Ord::cmp);
    keys.iter().filter_map(|key| profile.read_fact(key)).collect()
}

pub(in crate::profile) fn read_all(profile: &Profile) -> Vec<Ended> {
    read_keys(profile).into_iter().flat_map(|endings| endings.0).collect()
}

/// Forgets the endings of `players`.
pub(in crate::profile) fn forget(profile: &Profile, players: &[PlayerId]) {
    for mut endings in read_keys(profile) {
        let (key, before) = (endings.key(), endings.0.len());
        endings.0.retain(|ended| !players.contains(&ended.by));
        if endings.0.is_empty() {
            profile.store.erase(&[key]);
        } else if endings.0.len() < before {
            profile.store.rewrite(&key, &endings);
        }
    }
}
