//! The number of the day: one game a day, streaks, the archive and midnight.

use super::{
    disk::{Disk, fresh, wait_minutes},
    player::{december, today},
};
use crate::{
    profile::{Outcome, Profile, Table},
    rules::{
        Date, Name,
        phone::{Move, MoveError, Rule},
    },
};

fn daily(day: u32) -> Table {
    Table::Daily(december(day))
}

fn winner_on(days: &[u32]) -> Profile {
    let mut profile = fresh();
    days.iter().for_each(|&day| profile.find(daily(day), 1, december(day)));
    profile
}

/// The current streak and the best.
fn streak(profile: &mut Profile, today: Date) -> (usize, usize) {
    let streak = profile.history().day_streak(&Name::default(), today);
    (streak.current, streak.best)
}

#[test]
fn a_streak_holds_while_today_is_unplayed_and_ends_with_a_missed_day() {
    let profile = &mut winner_on(&[18, 19, 20, 22, 23]);
    assert_eq!([23, 24, 25].map(|day| streak(profile, december(day))), [(2, 3), (2, 3), (0, 3)]);
}

#[test]
fn a_lost_day_ends_a_streak() {
    let profile = &mut winner_on(&[23, 24]);
    profile.miss(daily(25), 6, today());
    assert_eq!(streak(profile, today()), (0, 2));
}

#[test]
fn a_streak_follows_dates_through_the_new_year_and_a_change_of_clocks() {
    let (profile, mut day) = (&mut fresh(), today());
    for hours in [23, 25, 1, 47].into_iter().cycle().take(100) {
        wait_minutes(hours * 60);
        day = day.next().unwrap();
        profile.find(Table::Daily(day), 1, day);
    }
    assert_eq!(streak(profile, day), (100, 100));
}

#[test]
fn an_earlier_day_is_recorded_but_mends_no_streak() {
    let profile = &mut winner_on(&[22, 23, 25]);
    profile.find(daily(24), 1, today());
    assert_eq!(profile.history().dailies(&Name::default()).len(), 4);
    assert_eq!(streak(profile, today()), (1, 2));
}

#[test]
fn a_game_that_goes_on_past_midnight_stays_on_screen_and_counts_for_its_day() {
    let profile = &mut winner_on(&[23]);
    profile.miss(daily(24), 1, december(24));
    assert!(profile.holds_daily(december(24)));
    assert_eq!(profile.current_daily(today()), december(24));

    profile.find(daily(24), 1, today());
    assert_eq!(streak(profile, today()), (2, 2));
    assert_eq!(profile.current_daily(today()), today());
}

#[test]
fn a_tab_left_open_overnight_lets_go_of_a_game_that_is_unplayed_or_long_over() {
    let profile = &mut fresh();
    assert!(!profile.holds_daily(december(24)));
    profile.find(daily(24), 1, december(24));
    assert!(profile.holds_daily(december(24)));
    wait_minutes(10);
    assert!(!profile.holds_daily(december(24)));
}

#[test]
fn a_game_left_days_ago_does_not_stand_in_for_today() {
    let profile = &mut fresh();
    profile.miss(daily(23), 1, december(23));
    assert_eq!(profile.current_daily(today()), today());
    assert_eq!(profile.phones_under_way().len(), 1);
}

#[test]
fn a_game_from_the_archive_does_not_stand_in_for_today() {
    let profile = &mut fresh();
    profile.miss(daily(20), 1, today());
    assert_eq!(profile.current_daily(today()), today());
}

#[test]
fn a_day_is_begun_by_its_first_guess_and_not_by_a_hint() {
    let profile = &mut fresh();
    profile.play_phone(daily(24), Move::Fact, december(24)).unwrap();
    profile.find(daily(24), 1, today());
    assert_eq!(streak(profile, today()), (0, 0));
}

#[test]
fn the_first_guess_fixes_the_rule_which_the_next_day_opens_with() {
    let disk = Disk::default();
    disk.open().set_daily_rule(december(24), Rule::Counted).unwrap();
    disk.open().miss(daily(24), 1, december(24));
    assert_eq!(disk.open().set_daily_rule(december(24), Rule::Bac), Err(MoveError::OutOfTurn));
    disk.open().find(daily(24), 1, december(24));
    assert_eq!(disk.open().set_daily_rule(december(24), Rule::Bac), Err(MoveError::OutOfTurn));
    assert_eq!(disk.open().board(daily(25)).settings().rule(), Rule::Counted);
}

#[test]
fn changing_the_rule_does_not_wipe_out_a_hint() {
    let profile = &mut fresh();
    profile.play_phone(daily(25), Move::Fact, today()).unwrap();
    profile.set_daily_rule(today(), Rule::Counted).unwrap();
    assert!(profile.board(daily(25)).used_hints());
}

#[test]
fn of_two_merged_games_for_one_day_the_earlier_counts() {
    let earlier = &mut fresh();
    earlier.miss(daily(25), 6, today());
    let later = &mut winner_on(&[25]);
    later.import(earlier.export().as_bytes()).unwrap();

    assert_eq!(later.outcomes(), [Outcome::Missed, Outcome::Found { tries: 1 }]);
    assert_eq!(later.board(daily(25)), earlier.board(daily(25)));
    let statistics = later.history().statistics(&Name::default(), today());
    assert_eq!((statistics[0].played, statistics[0].won, statistics[0].streak.best), (1, 0, 0));
}
