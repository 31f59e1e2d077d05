//! Deciding which pupils get the remark "may have seen the answers" in the class table.
//!
//! A pupil gets it when they make a move in a browser that has already shown the answers. From then
//! on it is part of their hand-ins and backups. An import never gives it to anyone else, because no
//! file says what a browser has shown.

use super::Profile;
use crate::{
    challenge::{Challenge, Deal},
    profile::data::{PlayerId, SeenNumbers, StoredChallenge},
};

/// Remembers that the secrets of `deals` have been on this screen.
pub(super) fn note_seen(profile: &Profile, challenge: Challenge, deals: Vec<Deal>) {
    if !deals.is_empty() {
        profile.repository.merge_and_save(SeenNumbers::new(challenge, deals));
    }
}

/// Remembers the secrets of `challenge` that were played in this browser by the players for whom
/// `is_removed` is true. Call it before removing their games.
///
/// Otherwise a pupil could have their result removed, and play the same number again unnoticed.
pub(super) fn note_removed_attempts(
    profile: &Profile,
    challenge: Challenge,
    is_removed: &dyn Fn(PlayerId) -> bool,
) {
    let history = profile.history();
    let mut attempts = Vec::new();
    for record in history.records() {
        attempts.push((record.origin.deal(), record.by));
    }
    for saved in profile.repository.all_saved_games() {
        if saved.game.has_a_guess() {
            attempts.push((saved.origin.deal(), saved.by));
        }
    }
    let mut deals = Vec::new();
    for (deal, by) in attempts {
        let is_imported = history.players.get(by).is_some_and(|player| player.is_imported);
        if let Some(deal) = deal
            && deal.challenge() == challenge
            && !is_imported
            && is_removed(history.players.owner_of(by))
        {
            deals.push(deal);
        }
    }
    note_seen(profile, challenge, deals);
}

/// Call this when `player` makes a move in the game of `deal`. If this browser has already shown
/// that game's secret, they are added to the pupils who may have seen the answers.
pub(super) fn note_move(profile: &Profile, deal: Deal, player: PlayerId) {
    let repository = &profile.repository;
    let challenge = deal.challenge();
    let was_seen =
        repository.seen_numbers(challenge).is_some_and(|seen| seen.deals.contains(&deal));
    if was_seen || repository.has_opened_answers(challenge) {
        let stored = repository.challenge(challenge);
        let stored =
            stored.unwrap_or_else(|| StoredChallenge::new(challenge.into(), profile.clock.now()));
        repository.merge_and_save(StoredChallenge { saw_answers: vec![player], ..stored });
    }
}
