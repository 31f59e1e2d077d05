//! Adding what other browsers know to what this one knows. Files and hand-ins both come through here.
//!
//! Whatever arrives is merged with the stored version of the same thing, by its type's
//! [`Mergeable::merge`]. Who is the same player, which games are still under way and which results
//! count are not stored: they are worked out on reading. Four laws follow from that.
//!
//! 1. Order and repeats change nothing, so devices that have exchanged files agree. If an import is
//!    cut short, importing the same file again completes it.
//! 2. An ending is final. A game that was finished, quit or given up on any device is never under
//!    way again, and never hides one that is.
//! 3. A merge ends no game. Two different games on one page are both kept, and so are two different
//!    finishes of one game.
//! 4. Removing something leaves no trace, so it comes back only with a file that holds it.

use super::{Profile, saves::is_still_playable};
use crate::{
    games::AnyGame,
    profile::{
        data::{
            Endings, Id, Identity, Instant, Join, Joins, Mergeable, Origin, PlayerId, Program,
            Record, SECOND, SavedGame, SlotGames, StoredChallenge,
        },
        repository::Batch,
    },
    rules::Name,
    store::Full,
};

/// What a hand-in has changed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// It has games that are new here, or further on than they were.
    Played,
    /// Only the pupil's name has changed.
    Renamed,
    /// All of it was here already.
    Known,
    /// Storage had no room for all of it, so none of it was kept.
    NoRoom,
}

/// A merge in progress. Pages see nothing of it until [`Self::finish`].
///
/// Each `add_` method returns whether it changed anything, or `Full` if there was no room.
pub(crate) struct Merge<'a> {
    profile: &'a Profile,
    batch: Batch<'a>,
    /// The pairs of ids that [`Self::join_ids_sharing_a_record`] has already looked at.
    compared_ids: Vec<[PlayerId; 2]>,
}

impl<'a> Merge<'a> {
    pub(crate) fn new(profile: &'a Profile) -> Self {
        // The history is read now, so that it shows what was here before the merge.
        profile.history();
        Self { profile, batch: Batch::new(&profile.repository), compared_ids: Vec::new() }
    }

    pub(crate) fn finish(self) {
        self.batch.finish();
    }

    /// Merges a hand-in whole or not at all. `seconds` is the time that it carries, since 1970,
    /// which dates both its games and the pupil's name.
    pub(crate) fn hand_in(
        &mut self,
        player: PlayerId,
        name: Name,
        seconds: u32,
        games: Vec<(Origin, AnyGame)>,
    ) -> Arrival {
        let moved = Instant::from(seconds) * SECOND;
        let arrival = self.all_or_nothing(|merge| {
            // `Player::hand_in_seconds` explains why the name is dated one second earlier.
            let is_renamed = merge.add_pupil(player, name, moved.saturating_sub(SECOND))?;
            let mut is_further_on = false;
            for (origin, game) in games {
                let id = Id::derived(player, &origin.slot(&game).name());
                is_further_on |=
                    merge.add_round(SavedGame { id, by: player, moved, origin, game })?;
            }
            Ok(match (is_further_on, is_renamed) {
                (true, _) => Arrival::Played,
                (false, true) => Arrival::Renamed,
                (false, false) => Arrival::Known,
            })
        });
        arrival.unwrap_or(Arrival::NoRoom)
    }

    /// Runs `add`. If it runs out of room, all that it has written is undone.
    pub(super) fn all_or_nothing<T>(
        &mut self,
        add: impl FnOnce(&mut Self) -> Result<T, Full>,
    ) -> Result<T, Full> {
        self.batch.begin_group();
        let result = add(self);
        match result {
            Ok(_) => self.batch.keep_group(),
            Err(Full) => self.batch.undo_group(),
        }
        result
    }

    pub(super) fn ran_out_of_room(&self) -> bool {
        self.batch.ran_out_of_room()
    }

    /// The record that is stored under `id`, even if this merge has just added it.
    pub(super) fn stored_record(&self, id: &Id) -> Option<Record> {
        self.batch.record(id)
    }

    /// Stores a player id and its name, from a file or a hand-in. Returns whether anything changed.
    ///
    /// A new id is marked as imported. A known id takes the later of the two names, and is not
    /// turned into an imported one if it belongs to a player of this browser.
    pub(super) fn add_identity(&mut self, identity: Identity) -> Result<bool, Full> {
        let name = identity.name.composed(&*self.profile.alphabet);
        let incoming = Identity::imported(identity.id, name, identity.named_at);
        let Some(known) = self.known_identity(incoming.id) else {
            return self.batch.merge_and_save(incoming);
        };
        let merged = known.clone().merge(incoming);
        if merged == known { Ok(false) } else { self.batch.merge_and_save(merged) }
    }

    /// Stores `joins`, after the identities that they name. Returns whether the joins changed.
    pub(super) fn add_joins(&mut self, joins: Joins) -> Result<bool, Full> {
        if joins.all().is_empty() {
            return Ok(false);
        }
        for id in joins.ids() {
            self.store_known_identity(id)?;
        }
        self.batch.merge_and_save(joins)
    }

    /// Stores the ids of games that ended without a record. Returns whether any was new.
    pub(super) fn add_endings(&mut self, endings: &Endings) -> Result<bool, Full> {
        let mut has_changed = false;
        for period in endings.split_by_period() {
            has_changed |= self.batch.merge_and_save(period)?;
        }
        Ok(has_changed)
    }

    pub(super) fn add_challenge(&mut self, challenge: StoredChallenge) -> Result<bool, Full> {
        self.batch.merge_and_save(challenge)
    }

    pub(super) fn add_program(&mut self, program: Program) -> Result<bool, Full> {
        self.batch.merge_and_save(program)
    }

    /// Adds a game that was under way in the other browser, unless it is known to have ended.
    pub(super) fn add_game(&mut self, game: SavedGame) -> Result<bool, Full> {
        if !is_still_playable(self.profile, &game) {
            return Ok(false);
        }
        self.batch.merge_and_save(SlotGames::from(game))
    }

    /// Stores a finished game. Returns `false` if the same game with the same moves was here
    /// already.
    ///
    /// Before a stored record is replaced, its player's identity is stored, because a record of
    /// format 1 may be the only place that has their name.
    pub(super) fn add_record(&mut self, record: &Record) -> Result<bool, Full> {
        let Some(stored) = self.stored_record(&record.id) else {
            self.batch.add_record(record)?;
            return Ok(true);
        };
        if record.is_same_finish(&stored) {
            // The stored record keeps its player, and takes the earlier of the two times.
            self.join_ids_sharing_a_record([stored.by, record.by])?;
            if record.ended < stored.ended {
                self.store_known_identity(stored.by)?;
                self.batch.replace_record(&record.clone().played_by(stored.by))?;
            }
            return Ok(false);
        }
        // Two devices have ended the game in different ways. The earlier finish keeps the id.
        let first = stored.clone().merge(record.clone());
        if first == stored {
            return self.add_record(&record.clone().into_later_finish());
        }
        self.store_known_identity(stored.by)?;
        self.add_record(&stored.into_later_finish())?;
        self.batch.replace_record(&first)?;
        Ok(true)
    }

    /// Adds the pupil of a hand-in. Returns whether a pupil who was known has another name now.
    fn add_pupil(&mut self, id: PlayerId, name: Name, named_at: Instant) -> Result<bool, Full> {
        // If a player of this browser has joined ids, their hand-in may carry one id and the name
        // of another. That must not rename the first id.
        let history = self.profile.history();
        if history.players.get(id).is_some_and(|player| !player.is_imported && player.name == name)
        {
            return Ok(false);
        }
        let name_before = self.known_identity(id).map(|known| known.name);
        self.add_identity(Identity::imported(id, name, named_at))?;
        let Some(name_before) = name_before else { return Ok(false) };
        Ok(self.known_identity(id).is_some_and(|known| known.name != name_before))
    }

    /// Adds one game of a hand-in, finished or not. Returns whether it is further on than it was.
    fn add_round(&mut self, game: SavedGame) -> Result<bool, Full> {
        let Some(record) = game.record() else {
            let stored = self.profile.repository.saved_games(game.by, game.slot());
            let is_further_on = stored.iter().all(|stored| game.progress() > stored.progress());
            return Ok(self.add_game(game)? && is_further_on);
        };
        match self.profile.history().original_of(&record) {
            // The same moves are on record under a joined id. This game is stored all the same, so
            // that the pupil still has it if the join is undone.
            Some(original) if original.by != record.by => self.add_record(&record).and(Ok(false)),
            // The pupil's own record of the game is here already.
            Some(original) if original.id != record.id => Ok(false),
            Some(_) | None => self.add_record(&record),
        }
    }

    /// Joins two player ids under which the same record has arrived, since they are most likely one
    /// person. That happens when a file of format 1, which has no ids, meets a later export.
    ///
    /// They stay apart if both play in this browser, if they have been given different names, or if
    /// someone has already decided to separate them.
    fn join_ids_sharing_a_record(&mut self, ids @ [one, other]: [PlayerId; 2]) -> Result<(), Full> {
        if one == other || self.compared_ids.contains(&ids) {
            return Ok(());
        }
        self.compared_ids.push(ids);
        let [Some(first), Some(second)] = ids.map(|id| self.known_identity(id)) else {
            return Ok(());
        };
        let name = |identity: &Identity| identity.name.folded(&*self.profile.alphabet);
        let were_named_apart =
            first.named_at > 0 && second.named_at > 0 && name(&first) != name(&second);
        let both_play_here = !first.is_imported && !second.is_imported;
        let were_ever_joined = self.profile.repository.joins().were_ever_joined(one, other);
        if !were_named_apart && !both_play_here && !were_ever_joined {
            self.add_joins(vec![Join::undated(one, other)].into())?;
        }
        Ok(())
    }

    /// The identity of `id`, whether it is stored or known only to the history.
    fn known_identity(&self, id: PlayerId) -> Option<Identity> {
        let in_history = || self.profile.history().players.get(id)?.identity(id).cloned();
        self.profile.repository.identity(id).or_else(in_history)
    }

    /// Makes sure that the identity of `id` is in storage, if the id is known at all.
    ///
    /// The nameless player of a first visit may have no stored identity. If a join named their id
    /// while that was so, they would be mistaken for an imported player.
    fn store_known_identity(&mut self, id: PlayerId) -> Result<(), Full> {
        if let Some(identity) = self.known_identity(id) {
            self.batch.merge_and_save(identity)?;
        }
        Ok(())
    }
}
