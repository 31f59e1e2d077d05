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

/// Runs `read` and returns its result. It runs again when `deps` change, and when something that it
/// has read changes in storage.
#[hook]
pub(crate) fn use_stored<D, T, F>(deps: D, read: F) -> Rc<T>
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&Profile, &D) -> T,
{
    let profile = use_profile();
    let watch = use_watch();
    use_memo((watch.changes.get(), deps), |(_, deps)| {
        let (found, reads) = profile.noting_reads(|| read(&profile, deps));
        watch.reads.replace(reads);
        found
    })
}

/// Like [`use_stored`], for a value that is worked out from the players and their records.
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

/// Whether class tables show numbers in place of names.
#[hook]
pub(crate) fn use_hidden_names() -> bool {
    *use_stored((), |profile, ()| hides_names(profile))
}

/// Who is playing.
#[hook]
pub(crate) fn use_player() -> Rc<Player> {
    use_stored((), |profile, ()| current_player(profile))
}

/// What has gone wrong with storage. Damaged texts are moved aside after the page has been drawn.
#[hook]
pub(crate) fn use_faults() -> Vec<Fault> {
    let profile = use_profile();
    let redraw = use_force_update();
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

/// The keys that a component has read, and a count of the changes to them.
#[derive(Default)]
struct Watch {
    reads: RefCell<Reads>,
    changes: Cell<u32>,
}

#[hook]
fn use_watch() -> Rc<Watch> {
    let profile = use_profile();
    let redraw = use_force_update();
    let watch = use_memo((), |()| Watch::default());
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
