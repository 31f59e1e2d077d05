//! The current player's games in a challenge.

use super::stored;
use crate::{
    challenge::{Challenge, HandIn, Invitation, plain_words},
    games::AnyGame,
    profile::{
        data::{Origin, Player, PlayerId, SavedGame, Slot, SlotGames},
        operations::{Profile, saves::game_in_slot},
    },
    rules::Name,
    sorting::sorted,
};

/// The current player's games in `challenge`, in order, up to the first that is not finished.
fn saved_games(profile: &Profile, challenge: Challenge) -> Vec<SavedGame> {
    let player = profile.current_id();
    let mut games = Vec::new();
    for index in 0..challenge.games() {
        let Some(saved) = game_in_slot(profile, Slot::Challenge(challenge, index), player) else {
            break;
        };
        let is_over = saved.game.is_over();
        games.push(saved);
        if !is_over {
            break;
        }
    }
    games
}

/// The id under which the first of `games` was begun. The later games and the hand-in use it too, so
/// a pupil who goes on on another device is still one row of the class table.
fn pupil_id(profile: &Profile, games: &[SavedGame]) -> PlayerId {
    games.first().map_or_else(|| profile.repository.chosen_id(), |first| first.by)
}

pub(crate) fn games(profile: &Profile, challenge: Challenge) -> Vec<AnyGame> {
    saved_games(profile, challenge).into_iter().map(|saved| saved.game).collect()
}

/// Moves the current player on to the game at `index`, unless another tab has already done so.
pub(crate) fn open_game(profile: &Profile, challenge: Challenge, index: usize) {
    let earlier = saved_games(profile, challenge);
    if earlier.len() != index || index >= challenge.games() {
        return;
    }
    let by = pupil_id(profile, &earlier);
    let deal = challenge.deal(index, by.into());
    profile.repository.merge_and_save(SlotGames::from(SavedGame {
        id: profile.new_game_id(),
        by,
        moved: profile.clock.now(),
        origin: Origin::Challenge(deal),
        game: deal.game(),
    }));
}

/// Makes the hand-in that the current player sends to the teacher, with every round that they have
/// begun.
pub(crate) fn hand_in(profile: &Profile, Invitation { challenge, title }: &Invitation) -> HandIn {
    let player = profile.current_player();
    let saved = saved_games(profile, *challenge);
    let last_move = saved.last().map_or(0, |game| game.moved);
    let marked = profile.repository.challenge(*challenge).map(|stored| stored.saw_answers);
    let is_marked = marked.is_some_and(|ids| player.ids().iter().any(|id| ids.contains(id)));
    HandIn {
        challenge: *challenge,
        title: title.clone(),
        player: pupil_id(profile, &saved).into(),
        name: player.name.clone(),
        seconds: player.hand_in_seconds(last_move),
        saw_answers: is_marked || profile.repository.has_opened_answers(*challenge),
        games: saved
            .into_iter()
            .filter_map(|saved| Some((saved.origin.deal()?, saved.game)))
            .collect(),
    }
}

/// The player of this browser whom a typed `name` refers to, ignoring case. If there is none,
/// accents are ignored too, so `zoe` finds `Zoé`, provided that only one player matches.
pub(crate) fn player_meant_by(profile: &Profile, name: &Name) -> Option<Player> {
    let history = profile.history();
    if let Some(player) = history.players.called(name) {
        return Some(player.clone());
    }
    let words_of = |name: &Name| plain_words(name.as_str(), &*profile.alphabet);
    let typed = words_of(name);
    let mut alike = history.players.sorted();
    alike.retain(|player| !player.is_imported && words_of(&player.name) == typed);
    match alike[..] {
        [only] if !typed.is_empty() => Some(only.clone()),
        _ => None,
    }
}

/// Whether `player` has made a move in `challenge`.
pub(crate) fn has_played(profile: &Profile, challenge: Challenge, player: PlayerId) -> bool {
    let first_round = game_in_slot(profile, Slot::Challenge(challenge, 0), player);
    first_round.is_some_and(|saved| saved.game.is_resumable() || saved.game.is_over())
}

/// The challenges in which the current player has made a move, the latest first.
pub(crate) fn played(profile: &Profile) -> Vec<Invitation> {
    let current_id = profile.current_id();
    let latest_first = sorted(stored::last_moves(profile), |(.., one), (.., other)| other.cmp(one));
    let mut challenges = Vec::new();
    for (challenge, player, _) in latest_first {
        if player == current_id && !challenges.contains(&challenge) {
            challenges.push(challenge);
        }
    }
    challenges
        .into_iter()
        .map(|challenge| stored::with_stored_title(profile, &challenge.into()))
        .collect()
}
