//! Leaving a game and coming back to it, or starting another.

use super::{
    disk::{Disk, fresh},
    player::{name, tables, today},
};
use crate::{
    profile::{Outcome, Profile, Table},
    rules::{
        Chance, Status,
        campaign::{self, Item, Level, Verdict},
        mystery,
        phone::{Move, MoveError, Rule, Settings},
    },
};

#[test]
fn a_secret_is_kept_from_before_the_first_move() {
    let disk = Disk::default();
    assert_eq!(disk.open().phone(Table::Free), disk.open().phone(Table::Free));
    assert_eq!(disk.open().mystery(), disk.open().mystery());
}

#[test]
fn a_reload_gives_no_try_back_and_records_no_result_twice() {
    for table in tables() {
        let disk = Disk::default();
        for tries_left in (0..6).rev() {
            disk.open().miss(table, 1, today());
            assert_eq!(disk.open().board(table).tries_left(), tries_left);
        }
        assert_eq!(disk.open().play_phone(table, Move::GiveUp, today()), Err(MoveError::Over));
        disk.open().restart_phone(Settings::default());
        assert_eq!(disk.open().outcomes(), [Outcome::Missed]);
    }
}

#[test]
fn a_match_is_recorded_as_it_ends_and_later_purchases_survive_a_reload() {
    let disk = Disk::default();
    disk.open().win_run("A", Level::Medium, &[1]);
    disk.open().play_run(campaign::Move::Buy(Item::Life)).unwrap();
    assert_eq!(disk.open().run().unwrap().game.standing().score(), 1850);
    disk.open().end_run();
    assert_eq!(disk.open().outcomes(), [Outcome::Match { verdict: Verdict::Victory, score: 2000 }]);
    assert_eq!(disk.open().run(), None);
}

#[test]
fn a_record_is_written_before_its_game_is_touched() {
    for table in tables() {
        let disk = Disk::default();
        disk.open().miss(table, 5, today());
        let calls = disk.calls_during(|| disk.open().miss(table, 1, today()));
        let first_write = calls
            .iter()
            .find(|call| !call.starts_with("get") && !call.starts_with("keys"))
            .unwrap();
        assert!(first_write.starts_with("set devinettes.record."), "{calls:?}");
    }
}

#[test]
fn a_crash_just_after_the_record_is_written_does_not_double_it() {
    let disk = Disk::default();
    disk.open().miss(Table::Free, 5, today());
    let before = disk.contents();
    disk.open().miss(Table::Free, 1, today());
    let crashed = Disk::holding(&disk.contents().into_iter().chain(before).collect());
    crashed.open().find(Table::Free, 1, today());
    assert_eq!(crashed.open().outcomes(), [Outcome::Missed]);
}

#[test]
fn a_game_that_is_given_up_counts_as_lost_only_if_it_was_begun() {
    let mut profile = fresh();
    for begun in [false, true] {
        profile.start_run(&name("A"), Level::Easy);
        if begun {
            profile.miss(Table::Free, 1, today());
            profile.miss_mystery();
            profile.win_round(8);
        }
        profile.restart_phone(Settings::default());
        profile.restart_mystery(mystery::Settings::default());
        profile.end_run();
    }
    let defeat = Outcome::Match { verdict: Verdict::Defeat, score: 0 };
    assert_eq!(profile.outcomes(), [Outcome::Missed, Outcome::Missed, defeat]);
}

#[test]
fn opening_a_daily_or_a_challenge_replaces_no_game() {
    let mut profile = fresh();
    (1..).zip(tables()).for_each(|(times, table)| profile.miss(table, times, today()));
    assert_eq!(tables().map(|table| profile.board(table).tries_used()), [1, 2, 3]);
    assert_eq!(profile.phones_under_way().iter().map(Table::of).collect::<Vec<_>>(), tables());
}

#[test]
fn each_name_has_its_own_daily_and_challenge() {
    for table in tables().into_iter().skip(1) {
        let mut profile = fresh();
        profile.set_player(&name("A"));
        profile.miss(table, 2, today());
        profile.set_player(&name("Zoé"));
        assert_eq!(profile.phones_under_way(), []);
        profile.find(table, 1, today());
        assert_eq!(profile.board(table).status(), Status::Won);
        profile.set_player(&name("A"));
        assert_eq!(profile.board(table).tries_left(), 4);
    }
}

#[test]
fn a_player_who_gives_a_name_in_mid_game_keeps_the_game() {
    for table in tables() {
        let mut profile = fresh();
        profile.miss(table, 2, today());
        profile.set_player(&name("ليلى"));
        profile.find(table, 1, today());
        assert_eq!(profile.outcomes(), [Outcome::Found { tries: 3 }]);
        assert_eq!(profile.history().players(), [name("ليلى")]);
        assert_eq!(profile.phones_under_way(), []);
    }
}

#[test]
fn a_run_stays_with_whoever_named_it() {
    let mut profile = fresh();
    profile.start_run(&name("A"), Level::Easy);
    profile.set_player(&name("Zoé"));
    profile.win_match(1);
    assert_eq!(profile.history().players(), [name("A")]);
}

#[test]
fn pencil_marks_go_on_record_once_they_have_a_clue_to_work_from() {
    let mut profile = fresh();
    profile.toggle_pencil(Table::Free, today()).unwrap();
    assert!(!profile.board(Table::Free).used_pencil());
    profile.miss(Table::Free, 1, today());
    profile.toggle_pencil(Table::Free, today()).unwrap();
    let board = profile.board(Table::Free);
    assert!(board.used_pencil() && !profile.shows_pencil(&board));
}

#[test]
fn pencil_marks_turned_on_for_one_game_do_not_show_in_another_that_is_begun() {
    let (mut profile, [free, daily, _]) = (fresh(), tables());
    profile.miss(daily, 1, today());
    profile.toggle_pencil(free, today()).unwrap();
    let board = profile.board(daily);
    assert!(!board.used_pencil() && !profile.shows_pencil(&board));
}

#[test]
fn a_move_changes_the_page_and_a_refused_one_does_not() {
    let mut profile = fresh();
    profile.restart_phone(Settings::default().with_rule(Rule::Counted));
    profile.miss_mystery();
    assert!(profile.take_changed());
    profile.guess_mystery(0).unwrap_err();
    profile.snapshot();
    assert!(!profile.take_changed());
}

#[test]
fn games_stay_apart_when_the_clock_stands_still_and_chance_repeats() {
    struct Constant;
    impl Chance for Constant {
        fn next_u64(&mut self) -> u64 {
            7
        }
    }
    let mut profile = Profile::new(None, Box::new(Constant), || 0);
    for _ in 0..2 {
        profile.win_mystery(1);
        profile.win_run("A", Level::Easy, &[1]);
    }
    assert_eq!(profile.records().len(), 4);
}

#[test]
fn the_next_player_inherits_neither_a_loss_nor_pencil_marks() {
    let profile = &mut fresh();
    profile.set_player(&name("A"));
    profile.toggle_pencil(Table::Free, today()).unwrap();
    profile.miss(Table::Free, 1, today());
    profile.miss_mystery();

    profile.set_player(&name("B"));
    profile.restart_phone(Settings::default());
    profile.restart_mystery(mystery::Settings::default());
    profile.miss(Table::Free, 1, today());
    assert_eq!(profile.history().of(&name("A")).count(), 2);
    assert!(!profile.board(Table::Free).used_pencil());
}
