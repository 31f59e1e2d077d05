//! Reading and writing players. None of this reads a record.

use super::{Repository, keys};
use crate::profile::{
    data::{Identity, Joins, Player, PlayerId, Roster},
    formats::LocalPlayers,
};

impl Repository {
    /// The id that was chosen to play. Other ids may have been joined to it since.
    pub(crate) fn chosen_id(&self) -> PlayerId {
        self.store.read(keys::CHOSEN_PLAYER).unwrap_or_else(|| self.seed.get().derive(""))
    }

    pub(crate) fn choose_id(&self, id: PlayerId) {
        self.note_change(keys::CHOSEN_PLAYER);
        self.store.write(keys::CHOSEN_PLAYER, &id);
    }

    /// Nothing is stored for a browser's first player until they get a name or leave their seat.
    pub(crate) fn identity(&self, id: PlayerId) -> Option<Identity> {
        self.read(&keys::identity(id))
    }

    pub(crate) fn joins(&self) -> Joins {
        self.read(keys::JOINS).unwrap_or_default()
    }

    /// The player who has `id`, with all the ids that are joined to it.
    pub(crate) fn player(&self, id: PlayerId) -> Player {
        let joins = self.joins();
        self.player_with(self.identity_or_nameless(id, &joins), &joins)
    }

    /// What the readers in `formats` need in order to tell whose a game is.
    pub(crate) fn local_players<'a>(&self, roster: &'a Roster) -> LocalPlayers<'a> {
        LocalPlayers { seed: self.seed.get(), roster }
    }

    pub(super) fn player_with(&self, identity: Identity, joins: &Joins) -> Player {
        let joined = joins.joined_to(identity.id).into_iter();
        Player::new(identity, joined.map(|id| self.identity_or_nameless(id, joins)).collect())
    }

    /// The current player, and every player who has a stored identity.
    pub(super) fn read_roster(&self) -> Roster {
        let joins = self.joins();
        let mut roster = Roster::new(self.alphabet.clone(), joins.clone());
        roster.insert(self.player(self.chosen_id()));
        for identity in self.read_all::<Identity>(keys::IDENTITIES) {
            if roster.get(identity.id).is_none() {
                roster.insert(self.player_with(identity, &joins));
            }
        }
        roster
    }

    /// An id with no stored identity is a first player's. It is taken to be another browser's if
    /// it is known only because a join names it.
    fn identity_or_nameless(&self, id: PlayerId, joins: &Joins) -> Identity {
        self.identity(id).unwrap_or_else(|| {
            let is_imported = joins.mention(id) && id != self.chosen_id();
            Identity::nameless(id, is_imported)
        })
    }
}
