//! Adding what other browsers know to what this one does, from files and hand-ins alike.
//!
//! There is one operation. Each stored value is a [`Fact`], and whatever arrives is merged with the
//! value under its key:
//!
//! | Fact | Of two versions |
//! | --- | --- |
//! | the name of an id | the later |
//! | joins | the later decision on each pair of ids |
//! | endings | all |
//! | the games under way in a slot | all, each as its copy that is furthest on |
//! | the finishes of a game | all, each with its earliest time; the first keeps the game's id |
//!
//! No row looks at another, and none forgets. Who is one player, which games are still under way
//! and which results count are worked out from the facts on reading. Hence four laws:
//!
//! 1. Order and repeats change nothing, and devices that have exchanged files agree. Since each
//!    write stands alone, a merge that is cut short is completed by the same one again.
//! 2. An ending is a fact. A game that was finished, quit, given up or discarded anywhere is never
//!    under way again, and never hides one that is.
//! 3. Nothing is replaced in silence. A second finish is kept and marked, and a second game on a
//!    page waits for the player to choose.
//! 4. Removing is local, and leaves no fact: what was removed returns only with a file that holds it.
//!
//! Formats 1 and 2 wrote one record under several authors. It keeps the one that it came with, and
//! the others are joined to that one, unless each has since taken a different name. That is the one
//! case in which order counts: a file from before those names would have joined them.

use crate::{
    games::AnyGame,
    profile::{
        Id, Instant, PlayerId, Profile,
        clock::SECOND,
        fact::{Fact, news},
        players::{Identity, Join, Joins},
        saves::{
            Origin, Record, SavedGame, record,
            slot_games::{self, SlotGames},
        },
    },
    rules::Name,
    store::Full,
};

/// What a merge leaves free, in characters: some two hundred games.
const ROOM_TO_PLAY: usize = 50_000;

/// What a hand-in has changed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// It is new, or further on than it was.
    Played,
    Renamed,
    Known,
    /// Storage could not keep all of it.
    NoRoom,
}

/// Pages see nothing of a merge until [`Self::finish`], so that it costs only what it is given.
pub(crate) struct Merge<'a> {
    profile: &'a Profile,
    written: Vec<String>,
    /// Whether there is room for new keys, once that was asked. The first refusal is final, so
    /// that no game gets in without its player.
    room: Option<Result<(), Full>>,
    /// The pairs of ids that were found to share a record.
    coauthors: Vec<[PlayerId; 2]>,
}

/// Whether something was new here, unless there was no room for it.
type Absorbed = Result<bool, Full>;

impl<'a> Merge<'a> {
    pub(crate) fn new(profile: &'a Profile) -> Self {
        Self { profile, written: Vec::new(), room: None, coauthors: Vec::new() }
    }

    /// Takes the games of a hand-in, which was written at `seconds` since 1970.
    pub(crate) fn hand_in(
        &mut self,
        player: PlayerId,
        name: Name,
        seconds: u32,
        games: Vec<(Origin, AnyGame)>,
    ) -> Arrival {
        let moved = Instant::from(seconds) * SECOND;
        let merged = || {
            let is_renamed = self.add_pupil(player, name, moved.saturating_sub(SECOND))?;
            let mut is_played = false;
            for (origin, game) in games {
                let id = Id::derived(player, &origin.slot(&game).name());
                is_played |= self.add_round(SavedGame { id, player, moved, origin, game })?;
            }
            Ok((is_played, is_renamed))
        };
        match merged() {
            Ok((true, _)) => Arrival::Played,
            Ok((false, true)) => Arrival::Renamed,
            Ok((false, false)) => Arrival::Known,
            Err(Full) => Arrival::NoRoom,
        }
    }

    /// Frees the room to play, and tells the pages.
    pub(crate) fn finish(self) {
        self.profile.store.release();
        self.profile.reread(&Vec::from_iter(self.written.iter().map(String::as_str)));
        self.profile.store.announce();
    }

    /// Whether all that was given has been kept.
    pub(super) fn has_room(&self) -> bool {
        self.room != Some(Err(Full))
    }

    pub(in crate::profile) fn absorb<F: Fact>(&mut self, fact: F) -> Absorbed {
        let key = fact.key();
        let held = self.profile.read_fact(&key);
        let is_new = held.is_none();
        news(held, fact).map_or(Ok(false), |news| self.write(key, &news, is_new))
    }

    /// Takes an id of another browser. One that plays here, stored or not, goes on doing so.
    pub(super) fn add_identity(&mut self, identity: Identity) -> Absorbed {
        let name = identity.name.composed(&*self.profile.alphabet);
        let identity = Identity { name, is_imported: true, ..identity };
        let known = self.known(identity.id);
        let merged = known.clone().map_or(identity.clone(), |known| known.merge(identity));
        if known.as_ref() == Some(&merged) { Ok(false) } else { self.absorb(merged) }
    }

    pub(super) fn add_joins(&mut self, joins: Joins) -> Absorbed {
        if joins.all().is_empty() {
            return Ok(false);
        }
        joins.ids().try_for_each(|id| self.store_known(id))?;
        self.absorb(joins)
    }

    /// Takes a game under way, unless it is known to have ended.
    pub(super) fn add_game(&mut self, game: SavedGame) -> Absorbed {
        if game.goes_on(self.profile) { self.absorb(SlotGames::of(game)) } else { Ok(false) }
    }

    /// Give the newest first: they get the room that there is.
    pub(super) fn add_record(&mut self, record: &Record) -> Absorbed {
        let key = record::key(&record.id);
        let Some(held) = self.held(&record.id) else { return self.write(key, record, true) };
        if record.is_same_finish(&held) {
            self.join_coauthors([held.by, record.by])?;
            if record.ended < held.ended {
                self.store_known(held.by)?;
                self.write(key, &Record { ended: record.ended, ..held }, false)?;
            }
            Ok(false)
        } else if record.precedes(&held) {
            self.store_known(held.by)?;
            self.add_record(&held.into_later_finish())?;
            self.write(key, record, false)
        } else {
            self.add_record(&record.clone().into_later_finish())
        }
    }

    /// The record that is stored under `id`.
    pub(super) fn held(&self, id: &Id) -> Option<Record> {
        let record = self.profile.read_record(&record::key(id))?;
        let by = self.profile.history().players.id_of(&record.by);
        Some(record.owned_by(by, by))
    }

    /// Returns whether a pupil who was known has another name now.
    fn add_pupil(&mut self, id: PlayerId, name: Name, named: Instant) -> Absorbed {
        let before = self.known(id).map(|known| known.name);
        let history = self.profile.history();
        // A player of this browser has handed in under the name that a join gave them.
        if history.players.get(id).is_some_and(|own| !own.is_imported && own.name == name) {
            return Ok(false);
        }
        self.add_identity(Identity::imported(id, name, named))?;
        Ok(before.is_some() && before != self.known(id).map(|known| known.name))
    }

    /// Takes a game that came without an id, finished or not. Returns whether it is further on.
    fn add_round(&mut self, game: SavedGame) -> Absorbed {
        let Some(record) = game.record() else {
            let held = slot_games::read(self.profile, game.player, game.slot());
            let is_further_on = held.iter().all(|held| game.progress() > held.progress());
            return Ok(self.add_game(game)? && is_further_on);
        };
        let original = self.profile.history().original_of(&record).cloned();
        match original {
            Some(original) if original.by != record.by => {
                // It is a copy only for as long as the two ids are joined.
                self.add_record(&record).map(|_| false)
            }
            Some(original) if original.id != record.id => Ok(false),
            Some(_) | None => self.add_record(&record),
        }
    }

    /// Two players of this browser stay apart, and so do two who have since taken different names.
    fn join_coauthors(&mut self, ids @ [one, other]: [PlayerId; 2]) -> Result<(), Full> {
        if one == other || self.coauthors.contains(&ids) {
            return Ok(());
        }
        self.coauthors.push(ids);
        let [Some(first), Some(second)] = ids.map(|id| self.known(id)) else { return Ok(()) };
        let name = |identity: &Identity| identity.name.folded(&*self.profile.alphabet);
        let may_be_one = first.named.min(second.named) == 0 || name(&first) == name(&second);
        if may_be_one
            && (first.is_imported || second.is_imported)
            && !Joins::read(self.profile).have_linked(one, other)
        {
            self.add_joins(vec![Join::undated(one, other)].into())?;
        }
        Ok(())
    }

    fn known(&self, id: PlayerId) -> Option<Identity> {
        let listed = || self.profile.history().players.get(id)?.identity(id).cloned();
        self.profile.read_identity(id).or_else(listed)
    }

    /// Nothing is stored of a first player, or of a name that only records of format 1 hold.
    fn store_known(&mut self, id: PlayerId) -> Result<(), Full> {
        self.known(id).map_or(Ok(()), |known| self.absorb(known).map(drop))
    }

    fn write(&mut self, key: String, value: &impl serde::Serialize, is_new: bool) -> Absorbed {
        let store = &self.profile.store;
        if is_new {
            (*self.room.get_or_insert_with(|| store.reserve(ROOM_TO_PLAY)))?;
        }
        store.try_rewrite(&key, value).inspect_err(|&full| self.room = Some(Err(full)))?;
        self.written.push(key);
        Ok(true)
    }
}
