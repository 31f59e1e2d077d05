//! Taking in what version 1 stored, which knew players only by name.
//!
//! Nothing of it is rewritten or removed, so a crash or a full store loses nothing. Its records are
//! read where they lie (see `Roster::own`), and each of its games under way is copied once.

use crate::{
    profile::{
        CURRENT_KEY, Id, PlayerId, Profile,
        players::{Identity, Player},
        saves::{
            SavedGame,
            form::{Author, SavedForm},
            saved_game,
            slot_games::SlotGames,
        },
    },
    rules::Name,
};

const NAME_KEY: &str = "player";
const REUSED_KEYS: &str = "game.";
const PLAYED_ONCE_KEYS: &str = "open.";
/// Before the key of an old game that was copied: that game, with the player that it went to.
const COPIED_KEYS: &str = "copied.";

/// Makes current whoever was playing in version 1, or else a nameless player.
pub(in crate::profile) fn choose_first_player(profile: &Profile) {
    let name = last_name(profile).unwrap_or_default();
    let id = id_of(profile, &name);
    if !name.is_anonymous() && profile.read_identity(id).is_none() {
        let name = name.composed(&*profile.alphabet);
        profile.save_identity(Identity::new(id, name, 0));
    }
    profile.store.rewrite(CURRENT_KEY, &id);
}

/// Copies the games of version 1 that have not been copied yet.
pub(in crate::profile) fn adopt_games(profile: &Profile, keys: &[String]) {
    let old = keys.iter().map(String::as_str).filter(|key| {
        (key.starts_with(REUSED_KEYS) || key.starts_with(PLAYED_ONCE_KEYS))
            && !keys.contains(&[COPIED_KEYS, key].concat())
    });
    // A game that names its player comes before one that the current player would inherit.
    let (nameless, named): (Vec<&str>, _) = old.partition(|key| key.ends_with('.'));
    named.iter().chain(&nameless).for_each(|key| adopt_game(profile, key));
}

/// The keys of version 1 that hold a game that `goes`, or its copy.
pub(in crate::profile) fn keys_of_games(
    profile: &Profile,
    goes: &dyn Fn(&SavedGame) -> bool,
) -> Vec<String> {
    let copies = profile.store.keys(COPIED_KEYS).into_iter();
    let going = copies.filter(|key| profile.store.read(key).is_some_and(|copy| goes(&copy)));
    going.flat_map(|key| [key.replacen(COPIED_KEYS, "", 1), key]).collect()
}

/// The keys in which version 1 kept the choices of `player`.
pub(in crate::profile) fn keys_of_choices(profile: &Profile, player: &Player) -> Vec<String> {
    let last = id_of(profile, &last_name(profile).unwrap_or_default());
    let is_theirs = player.identity(last).is_some();
    if is_theirs { vec![NAME_KEY.to_owned()] } else { Vec::new() }
}

fn last_name(profile: &Profile) -> Option<Name> {
    Name::new(&profile.store.read_if(NAME_KEY, |name: &String| Name::new(name).is_ok())?).ok()
}

fn id_of(profile: &Profile, name: &Name) -> PlayerId {
    profile.seed().derive(&name.folded(&*profile.alphabet))
}

fn adopt_game(profile: &Profile, key: &str) {
    let Some(old) = profile.store.read_if(key, |old| is_key_of(old, key)) else { return };
    let id = old.id.clone().unwrap_or_else(|| Id::derived(profile.seed(), key));
    let name = match &old.author {
        Some(Author::Name(name)) if !name.is_anonymous() => Some(name),
        Some(_) | None => None,
    };
    let (slot, current) = (old.origin.slot(&old.game), profile.chosen_id());
    let is_taken = || saved_game::load(profile, slot, current).is_some_and(|held| held.id != id);
    let player = match name {
        Some(name) => enrol(profile, name),
        // Nobody has two goes at a game that is played once.
        None if slot.is_played_once() && is_taken() => enrol(profile, &Name::default()),
        None => current,
    };
    let game =
        SavedGame { id, player, moved: profile.clock.now(), origin: old.origin, game: old.game };
    profile.learn(SlotGames::of(game.clone()));
    profile.store.rewrite(&[COPIED_KEYS, key].concat(), &game);
}

/// The id of the player called `name`, who is stored if they were not.
fn enrol(profile: &Profile, name: &Name) -> PlayerId {
    let id = profile.read_roster().id_of(&Author::Name(name.clone()));
    if profile.read_identity(id).is_none() {
        profile.save_identity(Identity::new(id, name.clone().composed(&*profile.alphabet), 0));
    }
    id
}

fn is_key_of(old: &SavedForm, key: &str) -> bool {
    let slot = old.origin.slot(&old.game);
    if slot.is_played_once() {
        // The player's name follows, as it was typed.
        key.starts_with(&format!("{PLAYED_ONCE_KEYS}{}.", slot.name()))
    } else {
        key == format!("{REUSED_KEYS}{}", slot.name())
    }
}
