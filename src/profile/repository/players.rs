//! Reading and writing players. None of this reads a record.

use serde::{Serialize, de::DeserializeOwned};

use super::{Repository, keys};
use crate::profile::{
    data::{Identity, Joins, Player, PlayerId, Roster},
    formats::LocalPlayers,
};

impl Repository {
    /// The id that was last picked to play, under which new games are begun. The current player may
    /// have other ids too, which were joined to this one.
    pub(crate) fn chosen_id(&self) -> PlayerId {
        self.store.read(keys::CHOSEN_PLAYER).unwrap_or_else(|| self.seed.get().derive(""))
    }

    pub(crate) fn choose_id(&self, id: PlayerId) {
        self.note_change(keys::CHOSEN_PLAYER);
        self.store.write(keys::CHOSEN_PLAYER, &id);
    }

    /// The stored identity of `id`. The nameless player of a first visit may have none.
    pub(crate) fn identity(&self, id: PlayerId) -> Option<Identity> {
        self.read(&keys::identity(id))
    }

    pub(crate) fn joins(&self) -> Joins {
        self.read(keys::JOINS).unwrap_or_default()
    }

    /// The player who has `id`, with all the ids that are joined to it.
    pub(crate) fn player(&self, id: PlayerId) -> Player {
        self.player_given(id, &self.joins())
    }

    /// The player who would have `id` if `joins` were the stored ones.
    pub(crate) fn player_given(&self, id: PlayerId, joins: &Joins) -> Player {
        self.player_with(self.identity_or_nameless(id, joins), joins)
    }

    /// Whether any game is on record, whoever played it.
    pub(crate) fn has_records(&self) -> bool {
        !self.store.keys(keys::RECORDS).is_empty()
    }

    /// Gives the rows that `from` was typing, and the duels that they have opened, to `to`.
    pub(crate) fn move_typed_rows_and_duels(&self, from: PlayerId, to: PlayerId) {
        self.move_family::<String>(keys::TYPED_ROWS, from, to);
        self.move_family::<Vec<String>>(keys::DUELS, from, to);
    }

    /// Unlike [`Self::remove`], this leaves whatever else is stored under the id.
    pub(crate) fn remove_identity(&self, id: PlayerId) {
        self.cache.take();
        self.store.remove_after_pending_writes(&keys::identity(id));
    }

    pub(crate) fn replace_seed(&self, seed: PlayerId) {
        self.seed.set(seed);
        self.store.write(keys::SEED, &seed);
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

    /// Moves the values whose keys begin with `family`, such as `typed.`, from one player id to
    /// another.
    fn move_family<T>(&self, family: &str, from: PlayerId, to: PlayerId)
    where
        T: Serialize + DeserializeOwned,
    {
        let old_start = keys::of_player(family, from);
        for key in self.store.keys(&old_start) {
            if let Some(value) = self.store.read::<T>(&key) {
                let new_key = key.replacen(&old_start, &keys::of_player(family, to), 1);
                self.store.write(&new_key, &value);
                self.store.remove_after_pending_writes(&key);
            }
        }
    }

    /// The stored identity of `id`, or a nameless one if none is stored.
    ///
    /// An id with nothing stored belongs to the nameless player whom a first visit makes, in this
    /// browser or in another. It is taken to be another browser's, and so imported, if a join names
    /// it and it is not the id that is playing here.
    fn identity_or_nameless(&self, id: PlayerId, joins: &Joins) -> Identity {
        self.identity(id).unwrap_or_else(|| {
            let is_imported = joins.mention(id) && id != self.chosen_id();
            Identity::nameless(id, is_imported)
        })
    }
}
