//! The current player's duels: games in which friends look for the same number.

use std::rc::Rc;

use super::lookup::game_in_slot;
use crate::{
    challenge::{FriendLink, Rival, SentNumber},
    games::{AnyGame, phone::PhoneGame},
    profile::{
        data::{Origin, SavedGame, Slot, SlotGames},
        operations::Profile,
    },
    rules::{Name, phone::Game},
};

/// The most links that are kept for one number. The oldest is dropped first.
const MAX_DUELS: usize = 50;

/// Saves a new game on the number that a friend has sent in `link`. If the current player already
/// has a game on that number, only the link is kept, so that the two results can be compared later.
pub(crate) fn accept(profile: &Profile, link: &FriendLink) {
    let player = profile.current_id();
    if game_in_slot(profile, Slot::Friend(link.number), player).is_some() {
        return remember(profile, link);
    }
    let saved = SavedGame {
        id: profile.new_game_id(),
        by: profile.repository.chosen_id(),
        moved: profile.clock.now(),
        origin: Origin::Friend(link.clone()),
        game: PhoneGame::from(link.number.game()).into(),
    };
    profile.repository.merge_and_save(SlotGames::from(saved));
}

/// Adds `link` to the current player's duels, unless it is their own or its sender is listed
/// already.
fn remember(profile: &Profile, link: &FriendLink) {
    let Some(rival) = &link.rival else { return };
    if is_own_link(profile, link) || rivals(profile, link.number).contains(rival) {
        return;
    }
    let player = profile.current_id();
    let mut links = profile.repository.duels(player, link.number);
    links.push(link.clone());
    if links.len() > MAX_DUELS {
        links.remove(0);
    }
    profile.repository.save_duels(player, link.number, &links);
}

/// The friends who have sent the current player their own game on `number`, oldest first.
pub(crate) fn rivals(profile: &Profile, number: SentNumber) -> Vec<Rc<Rival>> {
    let mut rivals = Vec::from_iter(first_sender(profile, number));
    for id in profile.current_player().ids() {
        let links = profile.repository.duels(id, number);
        for rival in links.into_iter().filter_map(|link| link.rival) {
            // A friend who sends their link again, now with their name, is still one friend.
            rivals.retain(|known| !is_from(known, &rival.name, &rival.game));
            if !rivals.iter().any(|known| is_from(&rival, &known.name, &known.game)) {
                rivals.push(rival);
            }
        }
    }
    rivals
}

/// Whom the page of `link` compares the current player with.
///
/// That is the link's sender. For the player's own link, or one that names nobody, it is whoever
/// sent them the number, if anyone did.
pub(crate) fn rival(profile: &Profile, link: &FriendLink) -> Option<Rc<Rival>> {
    if link.rival.is_some() && !is_own_link(profile, link) {
        return link.rival.clone();
    }
    first_sender(profile, link.number)
}

/// The current player's finished game with `number`, and whether they are the one who drew it.
pub(crate) fn result(profile: &Profile, number: SentNumber) -> Option<(Game, bool)> {
    let history = profile.history();
    let record = history.result(profile.current_id(), Slot::Friend(number))?;
    let AnyGame::Phone(played) = &record.game else { return None };
    Some((played.game.clone(), !matches!(record.origin, Origin::Friend(_))))
}

/// The friend whose link gave the current player `number`.
fn first_sender(profile: &Profile, number: SentNumber) -> Option<Rc<Rival>> {
    let saved = game_in_slot(profile, Slot::Friend(number), profile.current_id())?;
    if let Origin::Friend(link) = saved.origin { link.rival } else { None }
}

/// Whether the current player made `link` themselves, from their own finished game.
fn is_own_link(profile: &Profile, link: &FriendLink) -> bool {
    let (Some(sender), Some((own_game, _))) = (&link.rival, result(profile, link.number)) else {
        return false;
    };
    is_from(sender, &profile.current_player().name, &own_game)
}

/// Whether `sender` played `game`, and either is called `name` or gave no name.
fn is_from(sender: &Rival, name: &Name, game: &Game) -> bool {
    sender.game == *game && (sender.name.is_anonymous() || sender.name == *name)
}
