//! Two tabs on one storage.

use std::{cell::Cell, rc::Rc};

use super::player::{entered, phone_slots};
use crate::{
    games::{Kind, Outcome, Refusal, campaign::Action, testing::today},
    profile::{
        Profile,
        preferences::{Preference, Theme},
        saves::Slot,
    },
    rules::campaign::Level,
    store::{QUOTA, disk::Disk},
};

/// Runs `action`, then sends `other` the `storage` events that a browser would.
pub(super) fn seen_by(other: &Profile, disk: &Disk, action: impl FnOnce()) {
    for call in disk.calls_during(action) {
        if let Some(("set" | "remove", key)) = call.split_once(' ') {
            other.changed_elsewhere(Some(&[key.to_owned()]));
        }
    }
}

fn two_tabs() -> (Disk, Profile, Profile) {
    let disk = Disk::default();
    let left = disk.open();
    let right = disk.open();
    assert_eq!(left.snapshot(), right.snapshot());
    (disk, left, right)
}

#[test]
fn two_tabs_that_each_finish_a_game_have_both_on_record() {
    let (disk, left, right) = two_tabs();
    left.win_mystery(1);
    seen_by(&left, &disk, || right.find(Slot::Free(Kind::Phone), 2, today()));
    assert_eq!(left.outcomes(), [1, 2].map(|tries| Outcome::Found { tries }));
    assert_eq!(disk.open().records(), left.records());
}

#[test]
fn two_tabs_on_one_game_share_its_tries() {
    for slot in phone_slots() {
        let (disk, left, right) = two_tabs();
        let mut page = left.phone(slot, []);
        for _ in 0..4 {
            for action in entered("00000000") {
                page.dispatch(&left, action);
            }
            seen_by(&left, &disk, || right.miss(slot, 1, today()));
        }
        assert_eq!((page.state().game.tries_used(), left.outcomes()), (6, vec![Outcome::Missed]));
    }
}

#[test]
fn a_tab_that_missed_the_end_of_a_game_gets_no_extra_try() {
    for slot in phone_slots() {
        let (_, left, right) = two_tabs();
        left.miss(slot, 1, today());
        let mut page = left.phone(slot, []);
        right.miss(slot, 5, today());
        left.changed_elsewhere(None);
        for key in entered(page.state().game.secret()) {
            page.dispatch(&left, key);
        }
        assert_eq!((page.state().game.tries_used(), left.outcomes()), (6, vec![Outcome::Missed]));
    }
}

#[test]
fn two_tabs_share_one_run_and_cannot_skip_a_round() {
    let (_, left, right) = two_tabs();
    let mut page = right.campaign([]);
    left.start_run("A", Level::Easy);
    page.dispatch(&right, Action::Start(Level::Hard));
    left.win_round(1);
    left.campaign([Action::NextRound]);
    page.dispatch(&right, Action::NextRound);
    assert_eq!(page.state().entry.refusal(), Some(Refusal::OutOfDate));
    assert_eq!(right.run().unwrap().standing().score(), 700);
}

#[test]
fn an_unsaved_game_gives_way_to_what_another_tab_stored() {
    let (disk, left, right) = two_tabs();
    disk.leave_room(0);
    left.miss(Slot::Free(Kind::Phone), 1, today());
    disk.leave_room(QUOTA);
    seen_by(&left, &disk, || right.miss(Slot::Free(Kind::Phone), 3, today()));
    Theme::Dark.choose(&left);
    assert_eq!([left, right].map(|tab| tab.board(Slot::Free(Kind::Phone)).tries_used()), [3, 3]);
}

#[test]
fn only_a_change_to_our_own_keys_puts_the_page_out_of_date() {
    let profile = Disk::default().open();
    let told = Rc::new(Cell::new(false));
    let tell = told.clone();
    let _watcher = profile.watch(move |_| tell.set(true));
    for (key, is_ours) in [(Some("devinettes.theme"), true), (Some("theme"), false), (None, true)] {
        profile.changed_elsewhere(key.map(|key| vec![key.to_owned()]).as_deref());
        assert_eq!(told.take(), is_ours);
    }
}

#[test]
fn what_one_tab_erases_goes_from_the_other() {
    let (disk, left, right) = two_tabs();
    left.win_every_game();
    seen_by(&left, &disk, || right.erase_everything());
    assert_eq!((left.records(), left.run()), (vec![], None));
}
