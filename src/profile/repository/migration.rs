//! Opening the storage, and moving what earlier releases left under keys that are no longer used.
//!
//! An old key is removed only once its contents are stored under today's key, and every step can be
//! repeated. So neither a crash nor a full storage loses anything: the next visit finishes the job.

use super::{Repository, keys};
use crate::{
    profile::{
        data::{Clock, Id, Joins, PlayerId, SavedGame, SlotGames, StoredChallenge},
        formats::{Format, Version1Game, Version2Player, Version3Declaration, has_fixed_secret},
    },
    rules::Name,
};

/// Format 1 kept the name of whoever was playing under this key.
const LAST_NAME: &str = "player";
/// Format 1 kept a game under `game.<slot>`, or `open.<slot>.<name>` if it is played once.
const FREE_GAMES: &str = "game.";
const GAMES_PLAYED_ONCE: &str = "open.";
/// Formats 2 and 3 left such a game in place, and wrote `copied.<its key>` once they had copied it.
const COPIED: &str = "copied.";

impl Repository {
    /// Reads the storage afresh. On a first visit, `draw_seed` gives the browser its random value.
    /// `clock` dates the games of format 1, which have no time of their own.
    pub(crate) fn load_and_migrate(&self, clock: &dyn Clock, draw_seed: &dyn Fn() -> PlayerId) {
        self.cache.take();
        match self.store.read(keys::SEED) {
            Some(seed) => self.seed.set(seed),
            None => {
                self.seed.set(draw_seed());
                self.store.write_after_reading(keys::SEED, &self.seed.get());
            }
        }
        self.choose_first_player();
        let stored_keys = self.store.keys("");
        self.gather_version_2_joins(&stored_keys);
        self.move_version_1_games(&stored_keys, clock);
        self.remove_secrets_from_saved_games(&stored_keys);
        self.migrate_version_3_opened_answers(&stored_keys);
        self.store.tell_watchers();
    }

    /// If nobody is playing yet, chooses whoever was playing in format 1, or a nameless player.
    fn choose_first_player(&self) {
        let read_name = |text: String| Name::new(&text).ok();
        let last_name = self.store.read_with(LAST_NAME, |json| read_name(json.parse()?));
        if self.store.read::<PlayerId>(keys::CHOSEN_PLAYER).is_none() {
            let id = match &last_name {
                Some(name) if !name.is_anonymous() => self.store_player_called(name),
                Some(_) | None => self.seed.get().derive(""),
            };
            self.choose_id(id);
        }
        if last_name.is_some() {
            self.store.remove_after_pending_writes(LAST_NAME);
        }
    }

    /// Copies the joins of format 2, which listed them in each player's own entry, to today's
    /// single key. The old entries stay as they are.
    fn gather_version_2_joins(&self, stored_keys: &[String]) {
        if self.read::<Joins>(keys::JOINS).is_some() {
            return;
        }
        let player_keys = stored_keys.iter().filter(|key| key.starts_with(keys::IDENTITIES));
        let players: Vec<Version2Player> =
            player_keys.filter_map(|key| self.store.read(key)).collect();
        let joins: Vec<_> = players.iter().flat_map(Version2Player::joins).collect();
        if joins.is_empty() {
            return;
        }
        let history = self.history();
        let records: Vec<_> = history.records_with_duplicates().map(AsRef::as_ref).collect();
        let games = self.all_saved_games();
        for player in players {
            for identity in player.joined_identities(&records, &games) {
                self.merge_and_save(identity);
            }
        }
        // This comes last, because the next visit takes it as proof that all of it was done.
        self.merge_and_save(Joins::from(joins));
    }

    /// Formats 2 and 3 wrote the secret of a day's or a challenge's game beside its moves. Such games
    /// are written again here. Records are too many for that, and wait until the history is read.
    fn remove_secrets_from_saved_games(&self, stored_keys: &[String]) {
        for key in stored_keys.iter().filter(|key| key.starts_with(keys::SAVED_GAMES)) {
            if self.store.is_in_earlier_format(key)
                && let Some(games) = self.read::<SlotGames>(key)
                && games.all().iter().any(|saved| has_fixed_secret(&saved.origin, &saved.game))
            {
                // With no room the old text stays, and the next visit tries again.
                let _ = self.store.write_now_or_fail(key, &games.to_form());
            }
        }
    }

    /// Converts the challenges in which format 3 stored the time of a press on "I am the teacher".
    ///
    /// Any player of this browser who moved in the challenge after that time may have seen the
    /// answers. Today's format lists those players in the challenge, and does not keep the time.
    fn migrate_version_3_opened_answers(&self, stored_keys: &[String]) {
        for key in stored_keys.iter().filter(|key| key.starts_with(keys::CHALLENGES)) {
            if !self.store.is_in_earlier_format(key) {
                continue;
            }
            let declaration = self.store.read::<Version3Declaration>(key);
            let Some(opened) = declaration.and_then(|old| old.time()) else { continue };
            let Some(mut stored) = self.read::<StoredChallenge>(key) else { continue };
            let challenge = stored.invitation.challenge;
            let history = self.history();
            let finished = history.records().iter().map(|one| (one.slot(), one.by, one.ended));
            let under_way = self.all_saved_games().into_iter().filter(SavedGame::is_resumable);
            for (slot, by, moved) in
                finished.chain(under_way.map(|one| (one.slot(), one.by, one.moved)))
            {
                let is_imported = history.players.get(by).is_some_and(|player| player.is_imported);
                if slot.is_in(challenge) && moved > opened && !is_imported {
                    stored.saw_answers.push(by);
                }
            }
            self.note_opened_answers(challenge);
            self.write_after_reading(key, &stored.normalized().to_form());
        }
    }

    /// Moves the games that format 1 left on its pages to today's keys. The keys of games that an
    /// earlier release has already copied are simply removed.
    fn move_version_1_games(&self, stored_keys: &[String], clock: &dyn Clock) {
        let mut to_move = Vec::new();
        let mut already_copied = Vec::new();
        for key in stored_keys {
            if let Some(old_key) = key.strip_prefix(COPIED) {
                already_copied.extend([old_key.to_owned(), key.clone()]);
            } else if key.starts_with(FREE_GAMES) || key.starts_with(GAMES_PLAYED_ONCE) {
                to_move.push(key);
            }
        }
        if !already_copied.is_empty() {
            self.store.remove_now(&already_copied);
        }
        // A game that names its player is moved before one that the current player would inherit.
        let (nameless, named): (Vec<_>, _) =
            to_move.into_iter().partition(|key| key.ends_with('.'));
        for key in [named, nameless].concat() {
            self.move_version_1_game(key, clock);
        }
    }

    /// Moves the game under `key` to the player that it names, or else to the current player. If
    /// that would give the current player a second attempt at one secret, a nameless player gets
    /// it.
    fn move_version_1_game(&self, key: &str, clock: &dyn Clock) {
        let is_under_its_key = |old: &Version1Game| is_version_1_key(key, old);
        let old =
            self.store.read_with(key, |json| Version1Game::read(json).filter(is_under_its_key));
        let Some(old) = old else { return };
        let name = old.player_name();
        let spare_id = Id::derived(self.seed.get(), key);
        let mut game = old.into_saved_game(spare_id, self.chosen_id(), clock.now());
        if let Some(name) = name {
            game.by = self.store_player_called(&name);
        } else if self.would_be_a_second_attempt(&game) {
            game.by = self.store_player_called(&Name::default());
        }
        self.merge_and_save(SlotGames::from(game));
        self.store.remove_after_pending_writes(key);
    }

    /// Whether `game` is played only once, and its player already has another game in its slot.
    fn would_be_a_second_attempt(&self, game: &SavedGame) -> bool {
        let slot = game.slot();
        slot.is_played_once()
            && (self.history().was_finished_by(game.by, slot)
                || self.saved_games(game.by, slot).iter().any(|other| other.id != game.id))
    }

    /// The id of the player whom format 1 called `name`. Their identity is stored if it was not yet.
    fn store_player_called(&self, name: &Name) -> PlayerId {
        let identity = self.local_players(&self.read_roster()).identity_of(name);
        let id = identity.id;
        if self.identity(id).is_none() {
            self.merge_and_save(identity);
        }
        id
    }
}

/// Whether `key` is where format 1 would have kept `game`.
fn is_version_1_key(key: &str, game: &Version1Game) -> bool {
    let slot = game.slot();
    if slot.is_played_once() {
        key.starts_with(&format!("{GAMES_PLAYED_ONCE}{}.", slot.name()))
    } else {
        key == format!("{FREE_GAMES}{}", slot.name())
    }
}
