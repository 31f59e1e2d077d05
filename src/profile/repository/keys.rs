//! Every storage key that today's format uses, without the prefix that the store adds.

use crate::{
    challenge::{Challenge, FriendLink, SentNumber},
    games::exercises::Exercise,
    profile::{
        data::{
            Endings, Id, Identity, Joins, Mergeable, PlayerId, Program, SeenNumbers, Slot,
            SlotGames, StoredChallenge,
        },
        formats::Format,
    },
};

pub(super) const SEED: &str = "seed";
pub(super) const CHOSEN_PLAYER: &str = "player-now";
pub(super) const JOINS: &str = "joins";

// Each of these begins a family of keys.
pub(super) const IDENTITIES: &str = "players.";
pub(super) const SAVED_GAMES: &str = "saved.";
pub(super) const TYPED_ROWS: &str = "typed.";
pub(super) const DUELS: &str = "duels.";
pub(super) const PROGRAMS: &str = "program.";
pub(super) const RECORDS: &str = "record.";
pub(super) const ENDINGS: &str = "ended.";
pub(super) const CHALLENGES: &str = "challenge.";
const OPENED_ANSWERS: &str = "declared.";
const SEEN_NUMBERS: &str = "seen.";

/// The families whose keys go on with a player's id. They are removed with that player.
pub(super) const FAMILIES_BY_PLAYER: &[&str] = &[SAVED_GAMES, TYPED_ROWS, DUELS, PROGRAMS];

/// A value that is stored under a key of its own, and merged with what is there.
pub(crate) trait Stored: Format + Mergeable {
    /// Two values with the same key are two versions of the same thing.
    fn key(&self) -> String;
}

impl Stored for Identity {
    fn key(&self) -> String {
        identity(self.id)
    }
}

impl Stored for Joins {
    fn key(&self) -> String {
        JOINS.to_owned()
    }
}

/// The games must all belong to one id and one slot.
impl Stored for SlotGames {
    fn key(&self) -> String {
        self.all().first().map(|game| saved_games(game.by, game.slot())).unwrap_or_default()
    }
}

/// The games must all have the same period: see [`Endings::split_by_period`].
impl Stored for Endings {
    fn key(&self) -> String {
        self.all().first().map(|(_, id)| endings(id)).unwrap_or_default()
    }
}

impl Stored for StoredChallenge {
    fn key(&self) -> String {
        challenge(self.invitation.challenge)
    }
}

impl Stored for Program {
    fn key(&self) -> String {
        program(self.by, self.exercise)
    }
}

impl Stored for SeenNumbers {
    fn key(&self) -> String {
        seen_numbers(self.challenge)
    }
}

/// A row that a player is typing and has not played yet.
#[derive(Clone, Copy)]
pub(crate) enum TypedRow {
    In(Slot),
    /// The first row of today's number, whichever day that is.
    FirstOfToday,
}

/// What the keys of one player in `family` begin with.
pub(super) fn of_player(family: &str, player: PlayerId) -> String {
    format!("{family}{player}.")
}

pub(super) fn identity(id: PlayerId) -> String {
    format!("{IDENTITIES}{id}")
}

pub(super) fn saved_games(by: PlayerId, slot: Slot) -> String {
    of_player(SAVED_GAMES, by) + &slot.name()
}

pub(super) fn typed_row(player: PlayerId, row: TypedRow) -> String {
    let start = of_player(TYPED_ROWS, player);
    match row {
        TypedRow::In(slot) => start + &slot.name(),
        TypedRow::FirstOfToday => start + "today",
    }
}

pub(super) fn duels(player: PlayerId, number: SentNumber) -> String {
    of_player(DUELS, player) + &FriendLink::from(number).to_string()
}

pub(super) fn program(by: PlayerId, exercise: Exercise) -> String {
    of_player(PROGRAMS, by) + exercise.name()
}

/// Each record has its own key, so two tabs that finish a game together cannot overwrite each other.
pub(super) fn record(id: &Id) -> String {
    [RECORDS, id.as_str()].concat()
}

/// The id of the record under `key`, if that is a record's key.
pub(super) fn record_id(key: &str) -> Option<Id> {
    key.strip_prefix(RECORDS)?.to_owned().try_into().ok()
}

/// The endings of a few days share a key, so looking one up costs the same however many there are.
pub(super) fn endings(id: &Id) -> String {
    [ENDINGS, id.period()].concat()
}

pub(super) fn challenge(challenge: Challenge) -> String {
    format!("{CHALLENGES}{challenge}")
}

pub(super) fn opened_answers(challenge: Challenge) -> String {
    format!("{OPENED_ANSWERS}{challenge}")
}

pub(super) fn seen_numbers(challenge: Challenge) -> String {
    format!("{SEEN_NUMBERS}{challenge}")
}
