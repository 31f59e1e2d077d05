//! Adding the players, records and games under way of other browsers to those here.
//!
//! A merge is a union, and each of its writes stands alone: one that is cut short damages nothing,
//! and the same merge again completes it.

use std::collections::HashMap;

use crate::{
    games::AnyGame,
    profile::{
        Id, Instant, PlayerId, Profile,
        players::{Player, Roster, player},
        saves::{
            Origin, Record, SavedGame,
            form::json,
            games_under_way, record,
            saved_game::{self, Survivor},
        },
    },
    store::Full,
};

/// What a merge leaves free, in characters: some two hundred games.
const ROOM_TO_PLAY: usize = 50_000;

/// What became of the games of a merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    /// Records that are new here.
    pub(crate) added: usize,
    /// Records that were here already.
    pub(crate) known: usize,
    /// Games under way that are new here, or further on than they were.
    pub(crate) resumed: usize,
    /// Games under way whose player has another on the same page.
    pub(crate) displaced: usize,
    pub(crate) no_room: usize,
}

/// Pages see nothing of a merge until [`Self::finish`], so that it costs only what it is given.
pub(crate) struct Merge<'a> {
    profile: &'a Profile,
    roster: Roster,
    /// Players who are not stored yet. Each is, just before their first game.
    newcomers: HashMap<PlayerId, Player>,
    games: Vec<SavedGame>,
    /// The keys that were created, in order. The last are the first to go if room is short.
    created: Vec<String>,
    updated: Vec<String>,
    is_full: bool,
    merged: Merged,
}

impl<'a> Merge<'a> {
    pub(crate) fn new(profile: &'a Profile) -> Self {
        Self {
            profile,
            roster: profile.history().players.clone(),
            newcomers: HashMap::new(),
            games: Vec::new(),
            created: Vec::new(),
            updated: Vec::new(),
            is_full: false,
            merged: Merged::default(),
        }
    }

    /// Returns the id that `player` has here. Only an id that is known makes them someone known:
    /// their own, or one that they claimed in another browser.
    pub(crate) fn meet(&mut self, mut player: Player) -> PlayerId {
        player.name = player.name.composed(&*self.profile.alphabet);
        let new_ids: Vec<_> = player.ids().filter(|&id| self.roster.get(id).is_none()).collect();
        let Some(known) = player.ids().find_map(|id| self.roster.get(id)) else {
            let (id, newcomer) = (player.id, Player { is_imported: true, ..player });
            self.newcomers.insert(id, newcomer.clone());
            self.roster.put(newcomer);
            return id;
        };
        let mut met = known.clone();
        met.joined.extend(new_ids);
        // Hand-ins count whole seconds, hence a tie for the later met. Format 1 has no times at all.
        let is_later = player.named >= known.named.max(1) || known.name.is_anonymous();
        if known.is_imported && is_later && !player.name.is_anonymous() {
            met = Player { name: player.name, named: player.named, ..met };
        }
        let id = met.id;
        if met != *known {
            if let Some(newcomer) = self.newcomers.get_mut(&id) {
                newcomer.clone_from(&met);
            } else if self.store_player(&met).is_ok() {
                self.updated.push(player::key(id));
            }
            self.roster.put(met);
        }
        id
    }

    /// Takes a game that came without an id, finished or not. Returns whether it is news.
    pub(crate) fn hand_in(
        &mut self,
        player: PlayerId,
        origin: Origin,
        game: AnyGame,
        at: Instant,
    ) -> bool {
        let saved =
            SavedGame { id: handed_in_id(player, &origin, &game), player, moved: at, origin, game };
        let Some(record) = saved.record() else {
            let is_news = self.choose(&saved) == Survivor::Incoming;
            self.add_game(saved);
            return is_news;
        };
        let is_known = self.is_held(&record);
        if is_known {
            self.merged.known += 1;
        } else {
            self.add_record(&record);
        }
        !is_known
    }

    /// Leaves room to play, places the games under way, and tells the pages.
    pub(crate) fn finish(mut self) -> Merged {
        let mut named: Vec<_> = self.newcomers.values().cloned().collect();
        named.retain(|player| !player.name.is_anonymous() && !self.is_full);
        for player in named {
            self.is_full = self.is_full || self.enrol(player.id).is_err();
        }
        self.make_room();
        self.reread();
        self.place_games();
        self.reread();
        self.profile.store.announce();
        self.merged
    }

    /// The player who has the record `id` here.
    pub(in crate::profile) fn holder(&mut self, id: &Id) -> Option<PlayerId> {
        Some(self.roster.owner(&self.profile.read_record(&record::key(id))?.player))
    }

    /// Takes a record whose player was met. Give the newest first: they get the room that there is.
    pub(in crate::profile) fn add_record(&mut self, record: &Record) {
        let key = record::key(&record.id);
        if let Some(held) = self.profile.read_record(&key) {
            self.merged.known += 1;
            let owner = self.roster.owner(&held.player);
            if prevails(record, &held.owned_by(owner))
                && self.profile.store.try_rewrite(&key, record).is_ok()
            {
                self.updated.push(key);
            }
        } else if self.is_held(record) {
            self.merged.known += 1;
        } else if !self.is_full
            && self.enrol(record.player).is_ok()
            && self.profile.store.try_rewrite(&key, record).is_ok()
        {
            self.merged.added += 1;
            self.created.push(key);
        } else {
            self.is_full = true;
            self.merged.no_room += 1;
        }
    }

    /// Takes a game under way whose player was met. It is placed once all records are known.
    pub(in crate::profile) fn add_game(&mut self, game: SavedGame) {
        self.games.push(game);
    }

    /// Whether this very game is here under another id, as a hand-in gives it.
    fn is_held(&mut self, record: &Record) -> bool {
        let Record { player, ref origin, ref game, .. } = *record;
        let result = || self.profile.history().result(player, record.slot()).cloned();
        matches!(origin, Origin::Challenge(..))
            && (result().is_some_and(|held| held.game == *game)
                || self.holder(&handed_in_id(player, origin, game)).is_some())
    }

    fn store_player(&self, player: &Player) -> Result<(), Full> {
        // Read first, so that a damaged entry is set aside and not written over.
        self.profile.read_player(player.id);
        self.profile.store.try_rewrite(&player::key(player.id), player)
    }

    fn enrol(&mut self, id: PlayerId) -> Result<(), Full> {
        if let Some(player) = self.newcomers.get(&id) {
            self.store_player(player)?;
            self.newcomers.remove(&id);
            self.created.push(player::key(id));
        }
        Ok(())
    }

    fn make_room(&mut self) {
        const KEYS_AT_A_TIME: usize = 20;
        while !self.created.is_empty() && !self.profile.store.has_room(ROOM_TO_PLAY) {
            let going = self.created.split_off(self.created.len().saturating_sub(KEYS_AT_A_TIME));
            for key in &going {
                if key.starts_with(record::RECORD_KEYS) {
                    self.merged.added -= 1;
                    self.merged.no_room += 1;
                } else if let Some(player) = self.profile.read_player_at(key) {
                    self.newcomers.insert(player.id, player);
                }
            }
            self.profile.store.erase(&going);
        }
    }

    fn reread(&mut self) {
        let keys: Vec<_> = self.created.drain(..).chain(self.updated.drain(..)).collect();
        self.profile.reread(&keys.iter().map(String::as_str).collect::<Vec<_>>());
    }

    /// A daily number or a challenge is one game for a player, whatever ids its copies have.
    fn choose(&self, game: &SavedGame) -> Survivor {
        match game.meet_held(self.profile) {
            Survivor::Either if game.slot().is_played_once() => {
                let held = saved_game::load(self.profile, game.slot(), game.player);
                let is_ahead = held.is_none_or(|held| game.is_further_on_than(&held));
                if is_ahead { Survivor::Incoming } else { Survivor::Held }
            }
            survivor => survivor,
        }
    }

    fn place_games(&mut self) {
        if self.games.is_empty() {
            return;
        }
        let held = games_under_way(self.profile);
        for mut game in std::mem::take(&mut self.games) {
            // Like a record, a game that is held keeps its owner.
            if let Some(copy) = held.iter().find(|held| held.id == game.id) {
                game.player = copy.player;
            }
            match self.choose(&game) {
                Survivor::Held => {}
                Survivor::Either => self.merged.displaced += 1,
                Survivor::Incoming => {
                    let stored = (self.enrol(game.player))
                        .and_then(|()| self.profile.store.try_rewrite(&game.key(), &game));
                    match stored {
                        Ok(()) => self.merged.resumed += 1,
                        Err(Full) => self.merged.no_room += 1,
                    }
                }
            }
        }
    }
}

fn handed_in_id(player: PlayerId, origin: &Origin, game: &AnyGame) -> Id {
    Id::derived(player, &(origin.slot(game).name() + &json(&game.save())))
}

/// Settles two versions of one record by a fixed order, so that the order of imports does not
/// matter. Nobody's version replaces another player's.
fn prevails(record: &Record, held: &Record) -> bool {
    record != held
        && record.player == held.player
        && (record.ended, json(record)) < (held.ended, json(held))
}
