//! Two tabs on one storage.

use super::{
    disk::{Disk, QUOTA},
    player::{name, tables, today},
};
use crate::{
    profile::{Outcome, Profile, Table, Theme},
    rules::{
        campaign::{self, Level},
        phone::{Move, MoveError},
    },
};

/// Runs `action`, then sends `other` the `storage` events that a browser would.
fn seen_by(other: &mut Profile, disk: &Disk, action: impl FnOnce()) {
    for call in disk.calls_during(action) {
        if let Some(("set" | "remove", key)) = call.split_once(' ') {
            other.changed_elsewhere(Some(key));
        }
    }
}

fn two_tabs() -> (Disk, Profile, Profile) {
    let disk = Disk::default();
    let (mut left, mut right) = (disk.open(), disk.open());
    assert_eq!(left.snapshot(), right.snapshot());
    (disk, left, right)
}

#[test]
fn two_tabs_that_each_finish_a_game_have_both_on_record() {
    let (disk, mut left, mut right) = two_tabs();
    left.win_mystery(1);
    seen_by(&mut left, &disk, || right.find(Table::Free, 2, today()));
    assert_eq!(left.outcomes(), [1, 2].map(|tries| Outcome::Found { tries }));
    assert_eq!(disk.open().records(), left.records());
}

#[test]
fn two_tabs_on_one_game_share_its_tries() {
    for table in tables() {
        let (disk, mut left, mut right) = two_tabs();
        for _ in 0..3 {
            left.miss(table, 1, today());
            seen_by(&mut left, &disk, || right.miss(table, 1, today()));
        }
        assert_eq!(left.play_phone(table, Move::Fact, today()), Err(MoveError::Over));
        assert_eq!(left.outcomes(), [Outcome::Missed]);
    }
}

#[test]
fn a_tab_that_missed_the_end_of_a_game_gets_no_extra_try() {
    for table in tables() {
        let (_, mut left, mut right) = two_tabs();
        left.miss(table, 1, today());
        right.miss(table, 5, today());
        left.changed_elsewhere(None);
        assert_eq!(left.play_phone(table, Move::Fact, today()), Err(MoveError::Over));
    }
}

#[test]
fn two_tabs_share_one_run_and_cannot_skip_a_round() {
    let (_, mut left, mut right) = two_tabs();
    left.start_run(&name("A"), Level::Easy);
    right.start_run(&name("Zoé"), Level::Hard);
    right.win_round(1);
    left.next_round().unwrap();
    assert_eq!(right.next_round(), Err(campaign::MoveError::OutOfTurn));
    let run = right.run().unwrap();
    assert_eq!((run.player, run.game.standing().score()), (name("A"), 700));
}

#[test]
fn an_unsaved_game_gives_way_to_what_another_tab_stored() {
    let (disk, mut left, mut right) = two_tabs();
    disk.leave_room(0);
    left.miss(Table::Free, 1, today());
    disk.leave_room(QUOTA);
    seen_by(&mut left, &disk, || right.miss(Table::Free, 3, today()));
    left.set_theme(Theme::Dark);
    assert_eq!([left, right].map(|mut tab| tab.board(Table::Free).tries_used()), [3, 3]);
}

#[test]
fn only_a_change_to_our_own_keys_puts_the_page_out_of_date() {
    let mut profile = Disk::default().open();
    for (key, is_ours) in [(Some("devinettes.theme"), true), (Some("theme"), false), (None, true)] {
        profile.changed_elsewhere(key);
        assert_eq!(profile.take_changed(), is_ours);
    }
}

#[test]
fn what_one_tab_erases_goes_from_the_other() {
    let (disk, mut left, mut right) = two_tabs();
    left.win_every_game();
    seen_by(&mut left, &disk, || right.erase_everything());
    assert_eq!((left.records(), left.run()), (vec![], None));
}
