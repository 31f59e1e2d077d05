//! Leaving a game and coming back to it, or starting another.

use std::rc::Rc;

use super::{
    player::{entered, phone_slots},
    visits::fresh,
};
use crate::{
    games::{Kind, Outcome, campaign::Action, testing::today},
    profile::{
        Clock, Instant, Profile,
        saves::{Slot, resumable_slots},
    },
    rules::{
        Chance, Date, Tables,
        campaign::{Item, Level, Verdict},
        phone::Settings,
    },
    store::disk::Disk,
};

#[test]
fn a_secret_is_kept_from_before_the_first_move() {
    let disk = Disk::default();
    assert_eq!(
        disk.open().board(Slot::Free(Kind::Phone)),
        disk.open().board(Slot::Free(Kind::Phone))
    );
    assert_eq!(disk.open().mystery([]), disk.open().mystery([]));
}

#[test]
fn a_reload_gives_no_try_back_and_records_no_result_twice() {
    for slot in phone_slots() {
        let disk = Disk::default();
        for tries_left in (0..6).rev() {
            disk.open().miss(slot, 1, today());
            assert_eq!(disk.open().board(slot).tries_left(), tries_left);
        }
        disk.open().miss(slot, 1, today());
        disk.open().restart_phone(Settings::default());
        assert_eq!(disk.open().outcomes(), [Outcome::Missed]);
    }
}

#[test]
fn a_match_is_recorded_as_it_ends_and_later_purchases_survive_a_reload() {
    let disk = Disk::default();
    disk.open().win_run("A", Level::Medium, &[1]);
    disk.open().campaign([Action::Buy(Item::Life)]);
    assert_eq!(disk.open().run().unwrap().standing().score(), 1850);
    disk.open().end_run();
    assert_eq!(disk.open().outcomes(), [Outcome::Match { verdict: Verdict::Victory, score: 2000 }]);
    assert_eq!(disk.open().run(), None);
}

#[test]
fn a_record_is_written_before_its_game_is_touched() {
    for slot in phone_slots() {
        let disk = Disk::default();
        disk.open().miss(slot, 5, today());
        let calls = disk.calls_during(|| disk.open().miss(slot, 1, today()));
        let first_write = calls
            .iter()
            .find(|call| {
                !call.starts_with("get") && !call.starts_with("keys") && !call.contains(".typed.")
            })
            .unwrap();
        assert!(first_write.starts_with("set devinettes.record."), "{calls:?}");
    }
}

#[test]
fn a_crash_just_after_the_record_is_written_does_not_double_it() {
    let disk = Disk::default();
    disk.open().miss(Slot::Free(Kind::Phone), 5, today());
    let before = disk.contents();
    disk.open().miss(Slot::Free(Kind::Phone), 1, today());
    let crashed = Disk::holding(&disk.contents().into_iter().chain(before).collect());
    assert_eq!(crashed.open().board(Slot::Free(Kind::Phone)).tries_left(), 0);
    crashed.open().find(Slot::Free(Kind::Phone), 1, today());
    assert_eq!(crashed.open().outcomes(), [Outcome::Missed]);
}

#[test]
fn a_game_that_is_given_up_counts_as_lost_only_if_it_was_begun() {
    let profile = fresh();
    for begun in [false, true] {
        profile.start_run("A", Level::Easy);
        if begun {
            profile.miss(Slot::Free(Kind::Phone), 1, today());
            profile.miss_mystery();
            profile.win_round(8);
        }
        profile.restart_phone(Settings::default());
        profile.restart_mystery();
        profile.end_run();
    }
    assert_eq!(profile.outcomes(), [Outcome::Missed, Outcome::Missed, Outcome::AbandonedMatch]);
}

#[test]
fn opening_a_daily_or_a_challenge_replaces_no_game() {
    let profile = fresh();
    for (times, slot) in (1..).zip(phone_slots()) {
        profile.miss(slot, times, today());
    }
    assert_eq!(phone_slots().map(|slot| profile.board(slot).tries_used()), [1, 2, 3]);
    assert!(resumable_slots(&profile).into_iter().rev().eq(phone_slots()));
}

#[test]
fn games_and_players_stay_apart_when_the_clock_stands_still_and_chance_repeats() {
    struct Constant;
    impl Chance for Constant {
        fn next_u64(&mut self) -> u64 {
            7
        }
    }
    impl Clock for Constant {
        fn now(&self) -> Instant {
            0
        }
        fn date_of(&self, _: Instant) -> Date {
            today()
        }
        fn minute_of_day(&self, _: Instant) -> u32 {
            0
        }

        fn midnight_after(&self, _: Instant) -> Instant {
            1
        }
    }
    let profile = Profile::new(None, Box::new(Constant), Box::new(Constant), Rc::new(Tables));
    for player in ["A", "A", "B", "C"] {
        profile.win_run(player, Level::Easy, &[1]);
        profile.win_mystery(1);
    }
    assert_eq!(profile.roll(), ["A:4", "B:2", "C:2"]);
}

#[test]
fn a_move_reads_its_game_once_and_writes_it_once_and_a_refused_one_writes_nothing() {
    for slot in phone_slots() {
        let disk = Disk::default();
        let profile = disk.open();
        profile.miss(slot, 1, today());
        for (guess, expected) in [("00000000", &["get", "set"][..]), ("0", &["get"])] {
            let [typing, enter] = entered(guess);
            let mut open = profile.phone(slot, [typing]);
            let calls = disk.calls_during(|| open.dispatch(&profile, enter));
            let on_games = calls.iter().filter(|call| call.contains(".saved."));
            assert_eq!(Vec::from_iter(on_games.map(|call| &call[..3])), expected);
        }
    }
}
