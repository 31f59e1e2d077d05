//! The current player's games with friends.

use std::rc::Rc;

use super::{Origin, SavedGame, Slot, record, saved_game};
use crate::{
    challenge::{FriendLink, Rival, SentNumber},
    games::phone::PhoneGame,
    profile::{Id, Profile},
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

/// The number to send a friend, of the game that is on record under `id`.
pub(crate) fn number_to_send(profile: &Profile, id: &Id) -> Option<SentNumber> {
    profile.read_record(&record::key(id))?.number_to_send()
}
