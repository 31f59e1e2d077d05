//! The current player's games in a challenge.

use super::listed;
use crate::{
    challenge::{Challenge, HandIn, Invitation},
    games::AnyGame,
    profile::{
        PlayerId, Profile,
        players::current_player,
        saves::{Origin, SavedGame, Slot, saved_game},
    },
    sorting::sorted,
};

/// The current player's games in `challenge`, up to the one that their page shows.
fn saved_games(profile: &Profile, challenge: Challenge) -> Vec<SavedGame> {
    let player = profile.current_id();
    let load = |index| saved_game::load(profile, Slot::Challenge(challenge, index), player);
    let mut games: Vec<_> = (0..challenge.games()).map_while(load).collect();
    games.truncate(games.iter().take_while(|saved| saved.game.is_over()).count() + 1);
    games
}

/// The id that began `games`. It stays theirs on any device, so that a pupil stays one row.
fn pupil(profile: &Profile, games: &[SavedGame]) -> PlayerId {
    games.first().map_or_else(|| profile.current_id(), |first| first.player)
}

pub(crate) fn games(profile: &Profile, challenge: Challenge) -> Vec<AnyGame> {
    saved_games(profile, challenge).into_iter().map(|saved| saved.game).collect()
}

/// Moves the current player on to the game in place `index`, unless another tab has.
pub(crate) fn open_game(profile: &Profile, challenge: Challenge, index: usize) {
    let earlier = saved_games(profile, challenge);
    if earlier.len() == index && index < challenge.games() {
        let (id, player, moved) = (profile.new_id(), pupil(profile, &earlier), profile.clock.now());
        let deal = challenge.deal(index, player.into());
        let saved =
            SavedGame { id, player, moved, origin: Origin::Challenge(deal), game: deal.game() };
        profile.store.rewrite(&saved.key(), &saved);
    }
}

/// All that the current player has played of a challenge.
pub(crate) fn hand_in(profile: &Profile, Invitation { challenge, title }: &Invitation) -> HandIn {
    let player = current_player(profile);
    let saved = saved_games(profile, *challenge);
    let last_move = saved.last().map_or(0, |game| game.moved);
    let is_marked = listed::read(profile, *challenge)
        .is_some_and(|entry| player.ids().iter().any(|id| entry.saw_answers.contains(id)));
    HandIn {
        challenge: *challenge,
        title: title.clone(),
        player: pupil(profile, &saved).into(),
        name: player.name.clone(),
        seconds: player.hand_in_seconds(last_move),
        saw_answers: is_marked || listed::was_declared(profile, *challenge),
        games: saved
            .into_iter()
            .filter_map(|saved| Some((saved.origin.deal()?, saved.game)))
            .collect(),
    }
}

/// The challenges in which the current player has made a move, the latest first.
pub(crate) fn played(profile: &Profile) -> Vec<Invitation> {
    let me = profile.current_id();
    let moves = listed::last_moves(profile).into_iter().filter(|&(_, player, _)| player == me);
    let mut challenges = Vec::new();
    for (challenge, ..) in sorted(moves, |(.., one), (.., other)| other.cmp(one)) {
        challenges.extend((!challenges.contains(&challenge)).then_some(challenge));
    }
    challenges.into_iter().map(|challenge| listed::titled(profile, &challenge.into())).collect()
}
