//! A game as its page left it.

use super::{Id, Instant, Mergeable, Origin, PlayerId, Record, Slot};
use crate::{games::AnyGame, rules::campaign::Match};

/// A game in a slot. It may have no move yet, be under way, or be finished and still on screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    /// The game's record will have the same id, so the game cannot be recorded twice.
    pub(crate) id: Id,
    /// The id under which the game was begun. A join does not change it.
    pub(crate) by: PlayerId,
    /// When the last move was made.
    pub(crate) moved: Instant,
    pub(crate) origin: Origin,
    pub(crate) game: AnyGame,
}

/// How far a game has got. The fields are compared in order, and the greater is further on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Progress {
    match_number: Option<u32>,
    is_over: bool,
    /// Guesses come before other moves. Otherwise a game with one guess and five hints would hide
    /// one with four guesses, and the player would get three tries back.
    guesses: usize,
    moves: usize,
}

impl SavedGame {
    pub(crate) fn slot(&self) -> Slot {
        self.origin.slot(&self.game)
    }

    /// Whether the game was begun and can go on, judging by its own moves. It may still have ended
    /// on another device.
    pub(in crate::profile) fn is_resumable(&self) -> bool {
        self.game.is_resumable() && !(self.slot().is_played_once() && self.game.is_over())
    }

    /// How far the game has got, for choosing between two copies of it.
    pub(in crate::profile) fn progress(&self) -> Progress {
        Progress {
            match_number: self.match_number(),
            is_over: self.game.is_over(),
            guesses: self.game.summary().map_or(0, |summary| summary.guesses()),
            moves: self.game.move_count(),
        }
    }

    /// The number of the current match, if the game is a run.
    pub(in crate::profile) fn match_number(&self) -> Option<u32> {
        self.origin.match_of_run(&self.game).map(Match::number)
    }

    /// Whether the two are the same game, perhaps at different points.
    pub(in crate::profile) fn is_copy_of(&self, other: &Self) -> bool {
        match (self.origin.deal(), other.origin.deal()) {
            (None, None) => self.id == other.id,
            // A hand-in carries no id, so a round of a challenge is recognised by its code, its
            // round and the pupil that it was made for.
            (deal, other_deal) => deal == other_deal,
        }
    }

    /// The id that the game's record has, or will have. In a run, each match has its own.
    pub(in crate::profile) fn record_id(&self) -> Id {
        match self.match_number() {
            Some(number) => self.id.of_match(number),
            None => self.id.clone(),
        }
    }

    /// The game's record, if it has ended.
    pub(in crate::profile) fn record(&self) -> Option<Record> {
        if !self.game.is_over() {
            return None;
        }
        let run = self.match_number().map(|_| self.id.clone());
        let Self { by, moved, origin, game, .. } = self.clone();
        Record::new(self.record_id(), by, moved, run, origin, game)
    }
}

impl From<Record> for SavedGame {
    fn from(Record { id, by, ended, run, origin, game, .. }: Record) -> Self {
        Self { id: run.unwrap_or(id), by, moved: ended, origin, game }
    }
}

/// Of two copies of one game, the one that is further on is kept.
///
/// Copies that are equally far on may differ in their notes, and the later one is kept. But a copy
/// from a hand-in has no notes, so it never replaces the player's own.
impl Mergeable for SavedGame {
    fn merge(self, other: Self) -> Self {
        let rank = |copy: &Self| {
            let is_players_own = !copy.id.is_derived();
            let tie_break = (copy.origin.fingerprint(&copy.game), copy.id.clone(), copy.by);
            (copy.progress(), is_players_own, copy.moved, tie_break)
        };
        if rank(&other) > rank(&self) { other } else { self }
    }
}
