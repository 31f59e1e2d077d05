//! Showing what is stored, and showing it again when it changes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use yew::prelude::*;

use super::use_profile;
use crate::{
    profile::{
        Profile,
        players::{Player, current_player},
        preferences::{Preference, hides_names},
        saves::History,
    },
    store::{Fault, Reads, StoreEvent},
};

/// What `read` finds. It runs again when `deps` change, or anything that it has read does.
#[hook]
pub(crate) fn use_stored<D, T, F>(deps: D, read: F) -> Rc<T>
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&Profile, &D) -> T,
{
    let (profile, watch) = (use_profile(), use_watch());
    use_memo((watch.changes.get(), deps), |(_, deps)| {
        let (found, reads) = profile.noting_reads(|| read(&profile, deps));
        watch.reads.replace(reads);
        found
    })
}

/// What `derive` makes of the players and their records.
#[hook]
pub(crate) fn use_history<D, T, F>(deps: D, derive: F) -> Rc<T>
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&History, &D) -> T,
{
    use_stored(deps, |profile, deps| derive(&profile.history(), deps))
}

#[hook]
pub(crate) fn use_preference<P>() -> Option<P>
where
    P: Preference + Copy + 'static,
{
    *use_stored((), |profile, ()| P::of(profile))
}

/// Whether pupils are shown by number.
#[hook]
pub(crate) fn use_hidden_names() -> bool {
    *use_stored((), |profile, ()| hides_names(profile))
}

/// Who is playing.
#[hook]
pub(crate) fn use_player() -> Rc<Player> {
    use_stored((), |profile, ()| current_player(profile))
}

/// What has gone wrong with storage. Once it is on screen, damaged texts are put aside.
#[hook]
pub(crate) fn use_faults() -> Vec<Fault> {
    let (profile, redraw) = (use_profile(), use_force_update());
    use_memo((), |()| {
        profile.watch(move |event| {
            if event == StoreEvent::Faults {
                redraw.force_update();
            }
        })
    });
    let faults = profile.faults();
    use_effect(move || profile.protect_unreadable());
    faults
}

/// What a component has read, and how often any of it has changed.
#[derive(Default)]
struct Watch {
    reads: RefCell<Reads>,
    changes: Cell<u32>,
}

#[hook]
fn use_watch() -> Rc<Watch> {
    let (profile, redraw, watch) =
        (use_profile(), use_force_update(), use_memo((), |()| Watch::default()));
    use_memo((), |()| {
        let watch = watch.clone();
        profile.watch(move |event| {
            let is_outdated = watch.reads.borrow().are_outdated_by(event);
            if is_outdated {
                watch.changes.set(watch.changes.get().wrapping_add(1));
                redraw.force_update();
            }
        })
    });
    watch
}
