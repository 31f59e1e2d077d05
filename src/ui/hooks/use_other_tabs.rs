//! Keeping up with what other tabs store.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::use_profile;
use crate::{
    browser::{storage, tab},
    profile::players::is_current_player_key,
};

/// An import in another tab makes thousands of writes, so changes are gathered for this long and
/// then handled together.
const GATHERING_MS: u32 = 30;

#[hook]
pub(crate) fn use_other_tabs() {
    let profile = use_profile();
    use_effect_with((), move |()| {
        let gathered: Rc<RefCell<Vec<String>>> = Rc::default();
        let listeners = storage::watch(move |key| {
            let Some(key) = key else { return profile.changed_elsewhere(None) };
            // The other tab has changed player, so a challenge in this tab must ask for a name again.
            if is_current_player_key(&key) {
                tab::forget_all();
            }
            if gathered.borrow().is_empty() {
                let profile = profile.clone();
                let gathered = gathered.clone();
                let catch_up = move || profile.changed_elsewhere(Some(&gathered.take()));
                Timeout::new(GATHERING_MS, catch_up).forget();
            }
            gathered.borrow_mut().push(key);
        });
        move || drop(listeners)
    });
}
