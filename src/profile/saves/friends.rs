//! The current player's games with friends.

use std::rc::Rc;

use super::{Origin, SavedGame, Slot, saved_game};
use crate::{
    challenge::{FriendLink, Rival, SentNumber},
    games::{AnyGame, phone::PhoneGame},
    profile::Profile,
    rules::phone::Game,
};

/// Gives the current player the game of `link`, which remembers its sender, unless they have it.
pub(crate) fn accept(profile: &Profile, link: &FriendLink) {
    let player = profile.current_id();
    if saved_game::load(profile, Slot::Friend(link.number), player).is_none() {
        let saved = SavedGame {
            id: profile.new_id(),
            player,
            moved: profile.clock.now(),
            origin: Origin::Friend(link.clone()),
            game: PhoneGame::from(link.number.game()).into(),
        };
        profile.store.rewrite(&saved.key(), &saved);
    }
}

/// The sender of `link` or, if it names none, whoever first sent its number.
pub(crate) fn rival(profile: &Profile, link: &FriendLink) -> Option<Rc<Rival>> {
    link.rival.clone().or_else(|| {
        let saved = saved_game::load(profile, Slot::Friend(link.number), profile.current_id())?;
        if let Origin::Friend(first) = saved.origin { first.rival } else { None }
    })
}

/// The current player's finished game with `number`, and whether it is the one that drew it.
pub(crate) fn result(profile: &Profile, number: SentNumber) -> Option<(Game, bool)> {
    let history = profile.history();
    let record = history.result(profile.current_id(), Slot::Friend(number))?;
    let AnyGame::Phone(played) = &record.game else { return None };
    Some((played.game.clone(), record.origin == Origin::Free))
}
