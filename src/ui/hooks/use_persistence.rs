//! Asking the browser not to clear what is stored.

use std::{cell::Cell, rc::Rc};

use yew::{platform::spawn_local, prelude::*};

use super::use_profile;
use crate::{browser::storage, store::StoreEvent};

/// Asks once per visit, and only when a game goes on record, because some browsers pass the
/// question on to the player.
#[hook]
pub(crate) fn use_persistence() {
    let profile = use_profile();
    use_effect_with((), move |()| {
        let has_asked = Cell::new(false);
        let weak_profile = Rc::downgrade(&profile);
        let watcher = profile.watch(move |event: StoreEvent| {
            if !has_asked.get()
                && weak_profile
                    .upgrade()
                    .is_some_and(|profile| profile.may_have_a_new_record(event))
            {
                has_asked.set(true);
                spawn_local(storage::persist());
            }
        });
        move || drop(watcher)
    });
}
