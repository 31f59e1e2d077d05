//! Giving ids to the players of format 1, which knew them only by name.

use std::collections::HashMap;

use super::games::OlderGame;
use crate::{
    profile::data::{Id, Identity, Instant, PlayerId, Record, Roster, SavedGame, Slot},
    rules::Name,
    store::Json,
};

/// What a reader needs to know about this browser in order to tell whose a game is.
#[derive(Clone, Copy)]
pub(crate) struct LocalPlayers<'a> {
    /// A random value that only this browser has.
    pub(crate) seed: PlayerId,
    pub(crate) roster: &'a Roster,
}

impl LocalPlayers<'_> {
    /// The identity of the player whom format 1 called `name` in this browser's own storage.
    ///
    /// Their id is made from the seed and the name, so it is the same at each visit and differs
    /// from any other browser's. If a player with another id already has that name, that id is
    /// used.
    pub(crate) fn identity_of(self, name: &Name) -> Identity {
        let alphabet = self.roster.alphabet();
        let mut id = self.seed.derive(&name.folded(alphabet));
        if self.roster.get(id).is_none()
            && !name.is_anonymous()
            && let Some(namesake) = self.roster.called(name)
        {
            id = namesake.id;
        }
        Identity::new(id, name.clone().composed(alphabet), 0)
    }
}

/// Reads an older record in storage. For format 1, it also returns the player that it names.
pub(in crate::profile::formats) fn read_stored_record(
    json: Json,
    here: LocalPlayers,
) -> Option<(Record, Option<Identity>)> {
    let game = OlderGame::read(json)?;
    if let Some(by) = game.by {
        return Some((game.into_record(by)?, None));
    }
    let author = here.identity_of(game.name.as_ref()?);
    Some((game.into_record(author.id)?, Some(author)))
}

/// The older records of one file.
#[derive(Default)]
pub(in crate::profile::formats) struct OlderRecords {
    with_id: Vec<Record>,
    /// Their `by` means nothing until [`Self::identify`] replaces it.
    with_name: Vec<(Name, Record)>,
}

impl OlderRecords {
    /// Adds the record in `json`. Returns whether there was one.
    pub(in crate::profile::formats) fn read(&mut self, json: Json) -> bool {
        let Some(mut game) = OlderGame::read(json) else { return false };
        let by = game.by;
        let name = game.name.take();
        let Some(record) = game.into_record(by.unwrap_or(0.into())) else { return false };
        match (by, name) {
            (Some(_), _) => self.with_id.push(record),
            (None, Some(name)) => self.with_name.push((name, record)),
            (None, None) => return false,
        }
        true
    }

    /// Gives an id to each name. Returns all the records, and an identity for each of those ids.
    ///
    /// A name that shares a record with a player known here is that player. Any other name is an
    /// imported player, who gets the same id at each import. `stored_record` looks up a record of
    /// this browser by its id, to find the shared ones.
    pub(in crate::profile::formats) fn identify(
        self,
        here: LocalPlayers,
        stored_record: &dyn Fn(&Id) -> Option<Record>,
    ) -> (Vec<Record>, Vec<Identity>) {
        // A seed of its own keeps "Zoé" in a file apart from "Zoé" in this browser's storage.
        let seed_for_files = here.seed.derive("\nfile");
        let mut by_name: HashMap<PlayerId, (Name, Vec<Record>)> = HashMap::new();
        for (name, record) in self.with_name {
            let id = seed_for_files.derive(&name.folded(here.roster.alphabet()));
            by_name.entry(id).or_insert((name, Vec::new())).1.push(record);
        }

        let mut records = self.with_id;
        let mut identities = Vec::new();
        for (id, (name, theirs)) in by_name {
            let shared = theirs.iter().find_map(|record| {
                stored_record(&record.id).filter(|stored| stored.is_same_finish(record))
            });
            let identity = match (shared, theirs.first()) {
                (Some(stored), _) => Identity::nameless(stored.by, false),
                // Two files with no name in them are taken to come from two different people.
                (None, Some(first)) if name.is_anonymous() => {
                    Identity::nameless(id.derive(first.id.as_str()), false)
                }
                (None, _) => Identity::new(id, name, 0),
            };
            records.extend(theirs.into_iter().map(|record| record.played_by(identity.id)));
            identities.push(identity);
        }
        (records, identities)
    }
}

/// A game that format 1 left on a page. It has no time, and may have neither an id nor a player.
pub(crate) struct Version1Game(OlderGame);

impl Version1Game {
    pub(crate) fn read(json: Json) -> Option<Self> {
        OlderGame::read(json).map(Self)
    }

    pub(crate) fn slot(&self) -> Slot {
        self.0.origin.slot(&self.0.game)
    }

    pub(crate) fn player_name(&self) -> Option<Name> {
        self.0.name.clone().filter(|name| !name.is_anonymous())
    }

    /// The game as it is saved today. It takes `spare_id` if it has no id of its own.
    pub(crate) fn into_saved_game(self, spare_id: Id, by: PlayerId, moved: Instant) -> SavedGame {
        let OlderGame { id, origin, game, .. } = self.0;
        SavedGame { id: id.unwrap_or(spare_id), by, moved, origin, game }
    }
}
