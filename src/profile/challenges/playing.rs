//! The current player's games in a challenge.

use crate::{
    challenge::{Challenge, HandIn, Invitation},
    games::AnyGame,
    profile::{
        Profile,
        players::current_player,
        saves::{Origin, SavedGame, Slot, saved_game},
    },
};

/// The current player's games in `challenge`, up to the one that their page shows.
fn saved_games(profile: &Profile, challenge: Challenge) -> Vec<SavedGame> {
    let player = profile.current_id();
    let load = |index| saved_game::load(profile, Slot::Challenge(challenge, index), player);
    let mut games: Vec<_> = (0..challenge.games()).map_while(load).collect();
    games.truncate(games.iter().take_while(|saved| saved.game.is_over()).count() + 1);
    games
}

pub(crate) fn games(profile: &Profile, challenge: Challenge) -> Vec<AnyGame> {
    saved_games(profile, challenge).into_iter().map(|saved| saved.game).collect()
}

/// Moves the current player on to the game in place `index`, unless another tab has.
pub(crate) fn open_game(profile: &Profile, challenge: Challenge, index: usize) {
    if saved_games(profile, challenge).len() == index && index < challenge.games() {
        let (id, player, moved) = (profile.new_id(), profile.current_id(), profile.clock.now());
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
    // A name that was mended after the last move must replace the one handed in before.
    let seconds = last_move.max(player.named) / 1000;
    HandIn {
        challenge: *challenge,
        title: title.clone(),
        player: player.id.into(),
        name: player.name.clone(),
        seconds: u32::try_from(seconds).unwrap_or(u32::MAX),
        saw_answers: false,
        games: saved
            .into_iter()
            .filter_map(|saved| Some((saved.origin.deal()?, saved.game)))
            .collect(),
    }
}
