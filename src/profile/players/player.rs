//! Someone who plays here, or whose results were brought here: one id, or several that are joined.

use std::cmp::Reverse;

use super::{Identity, Joins, identity};
use crate::{
    profile::{Instant, PlayerId, Profile, clock::SECOND},
    rules::Name,
    sorting::sorted,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    /// The one of their ids by which this browser knows them.
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    /// Known from a file or a hand-in: their results can be read, but nobody plays as them.
    pub(crate) is_imported: bool,
    pub(in crate::profile) named: Instant,
    /// That of `id` comes first.
    pub(in crate::profile) identities: Vec<Identity>,
}

impl Player {
    pub(super) fn new(one: Identity, others: Vec<Identity>) -> Self {
        let rank = |one: &Identity| (one.is_imported, Reverse(one.named), one.id);
        let identities =
            sorted(others.into_iter().chain([one.clone()]), |a, b| rank(a).cmp(&rank(b)));
        let first = identities.first().unwrap_or(&one);
        let named = identities.iter().max_by_key(|one| one.name_rank()).unwrap_or(&one);
        Self {
            id: first.id,
            name: named.name.clone(),
            is_imported: first.is_imported,
            named: named.named,
            identities,
        }
    }

    pub(crate) fn ids(&self) -> Vec<PlayerId> {
        self.identities.iter().map(|identity| identity.id).collect()
    }

    pub(in crate::profile) fn identity(&self, id: PlayerId) -> Option<&Identity> {
        self.identities.iter().find(|identity| identity.id == id)
    }

    /// The time for a name that must replace theirs everywhere: in a hand-in, which counts whole
    /// seconds, and on a device whose clock is ahead.
    pub(super) fn next_naming(&self, now: Instant) -> Instant {
        now.max((self.named / SECOND + 1) * SECOND)
    }

    /// The time to write in a hand-in, which also dates its name: a second earlier, it was theirs.
    pub(in crate::profile) fn hand_in_seconds(&self, last_move: Instant) -> u32 {
        u32::try_from(self.next_naming(last_move) / SECOND).unwrap_or(u32::MAX)
    }
}

impl Profile {
    /// The player who has `id`. Unlike the list of players, this needs no record read.
    pub(in crate::profile) fn read_player(&self, id: PlayerId) -> Player {
        let joins = Joins::read(self);
        self.player_with(self.identity(id, &joins), &joins)
    }

    pub(in crate::profile) fn player_with(&self, identity: Identity, joins: &Joins) -> Player {
        let others = joins.group(identity.id).into_iter().skip(1);
        Player::new(identity, others.map(|id| self.identity(id, joins)).collect())
    }

    pub(in crate::profile) fn read_identity(&self, id: PlayerId) -> Option<Identity> {
        self.read_fact(&identity::key(id))
    }

    pub(in crate::profile) fn save_identity(&self, identity: Identity) {
        if self.read_identity(identity.id).is_none_or(|stored| stored != identity) {
            self.update_roster(identity.clone());
            self.store.rewrite(&identity::key(identity.id), &identity);
        }
    }

    /// An id with nothing stored is a first player's, unless it is known only through a join.
    fn identity(&self, id: PlayerId, joins: &Joins) -> Identity {
        self.read_identity(id)
            .unwrap_or_else(|| Identity::nameless(id, joins.mention(id) && id != self.chosen_id()))
    }
}
