//! Showing what is stored, and showing it again when it changes.

use std::{cell::Cell, rc::Rc};

use yew::prelude::*;

use super::use_profile;
use crate::{
    profile::{
        History, Player, Profile, RECORD_KEYS,
        players::{PLAYER_KEYS, current_player},
        preferences::Preference,
    },
    store::{Fault, News},
};

/// What `read` finds. It runs again when `deps` change, or a key that begins with `start` does.
#[hook]
pub(crate) fn use_stored<D, T, F>(start: &'static str, deps: D, read: F) -> Rc<T>
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&Profile, &D) -> T,
{
    let profile = use_profile();
    let changes = use_changes(start);
    use_memo((changes, deps), |(_, deps)| read(&profile, deps))
}

/// What `derive` makes of the players and their records.
#[hook]
pub(crate) fn use_history<D, T, F>(deps: D, derive: F) -> Rc<T>
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&History, &D) -> T,
{
    let players = use_changes(PLAYER_KEYS);
    use_stored(RECORD_KEYS, (players, deps), |profile, (_, deps)| derive(&profile.history(), deps))
}

#[hook]
pub(crate) fn use_preference<P>() -> Option<P>
where
    P: Preference + Copy + 'static,
{
    *use_stored(P::KEY, (), |profile, ()| P::of(profile))
}

/// Who is playing.
#[hook]
pub(crate) fn use_player() -> Rc<Player> {
    use_stored(PLAYER_KEYS, (), |profile, ()| current_player(profile))
}

/// What has gone wrong with storage. Once it is on screen, damaged texts are put aside.
#[hook]
pub(crate) fn use_faults() -> Vec<Fault> {
    let (profile, redraw) = (use_profile(), use_force_update());
    use_memo((), |()| {
        profile.store.watch(move |news| {
            if news == News::Faults {
                redraw.force_update();
            }
        })
    });
    let faults = profile.store.faults();
    use_effect(move || profile.store.protect_unreadable());
    faults
}

/// How often a key that begins with `start` has changed.
#[hook]
fn use_changes(start: &'static str) -> u32 {
    let (profile, redraw) = (use_profile(), use_force_update());
    let watching = use_memo(start, |&start| {
        let changes = Rc::new(Cell::new(0_u32));
        let counted = changes.clone();
        let watcher = profile.store.watch(move |news| {
            if news.concerns(start) {
                counted.set(counted.get().wrapping_add(1));
                redraw.force_update();
            }
        });
        (changes, watcher)
    });
    watching.0.get()
}
