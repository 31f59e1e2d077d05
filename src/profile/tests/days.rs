//! The number of the day: one game a day, streaks, the archive and midnight.

use super::visits::{fresh, wait_minutes};
use crate::{
    games::{
        Outcome, Slot, Step,
        testing::{december, today},
    },
    profile::{
        Profile,
        days::{self, day_to_show},
        resumable_slots,
        statistics::statistics,
    },
    rules::{
        Date, Name,
        phone::{Rule, Settings},
    },
};

fn daily(day: u32) -> Slot {
    Slot::Daily(december(day))
}

fn winner_on(days: &[u32]) -> Profile {
    let profile = fresh();
    days.iter().for_each(|&day| profile.find(daily(day), 1, december(day)));
    profile
}

/// The current streak and the best.
fn streak(profile: &Profile, today: Date) -> (usize, usize) {
    let streak = days::streak(&profile.history(), &Name::default(), today);
    (streak.current, streak.best)
}

#[test]
fn a_streak_holds_while_today_is_unplayed_and_ends_with_a_missed_day() {
    let profile = &winner_on(&[18, 19, 20, 22, 23]);
    assert_eq!([23, 24, 25].map(|day| streak(profile, december(day))), [(2, 3), (2, 3), (0, 3)]);
}

#[test]
fn a_lost_day_ends_a_streak() {
    let profile = &winner_on(&[23, 24]);
    profile.miss(daily(25), 6, today());
    assert_eq!(streak(profile, today()), (0, 2));
}

#[test]
fn a_streak_follows_dates_through_the_new_year_and_a_change_of_clocks() {
    let (profile, mut day) = (&fresh(), today());
    for hours in [23, 25, 1, 47].into_iter().cycle().take(100) {
        wait_minutes(hours * 60);
        day = day.next().unwrap();
        profile.find(Slot::Daily(day), 1, day);
    }
    assert_eq!(streak(profile, day), (100, 100));
}

#[test]
fn an_earlier_day_is_recorded_but_mends_no_streak() {
    let profile = &winner_on(&[22, 23, 25]);
    profile.find(daily(24), 1, today());
    assert_eq!(profile.history().dailies(&Name::default()).len(), 4);
    assert_eq!(streak(profile, today()), (1, 2));
}

#[test]
fn a_game_that_goes_on_past_midnight_stays_on_screen_and_counts_for_its_day() {
    let profile = &winner_on(&[23]);
    profile.miss(daily(24), 1, december(24));
    assert_eq!(day_to_show(profile, Some(december(24)), today()), december(24));
    assert_eq!(day_to_show(profile, None, today()), december(24));

    profile.find(daily(24), 1, today());
    assert_eq!(streak(profile, today()), (2, 2));
    assert_eq!(day_to_show(profile, None, today()), today());
}

#[test]
fn a_tab_left_open_overnight_lets_go_of_a_game_that_is_unplayed_or_long_over() {
    let profile = &fresh();
    assert_eq!(day_to_show(profile, Some(december(24)), today()), today());
    profile.find(daily(24), 1, december(24));
    assert_eq!(day_to_show(profile, Some(december(24)), today()), december(24));
    wait_minutes(10);
    assert_eq!(day_to_show(profile, Some(december(24)), today()), today());
}

#[test]
fn a_game_left_days_ago_does_not_stand_in_for_today() {
    let profile = &fresh();
    profile.miss(daily(23), 1, december(23));
    assert_eq!(day_to_show(profile, None, today()), today());
    assert_eq!(resumable_slots(profile), [daily(23)]);
}

#[test]
fn a_game_from_the_archive_does_not_stand_in_for_today() {
    let profile = &fresh();
    profile.miss(daily(20), 1, today());
    assert_eq!(day_to_show(profile, None, today()), today());
}

#[test]
fn of_two_merged_games_for_one_day_the_earlier_counts() {
    let earlier = &fresh();
    earlier.miss(daily(25), 6, today());
    let later = &winner_on(&[25]);
    later.import(&earlier.export()).unwrap();

    assert_eq!(later.outcomes(), [Outcome::Missed, Outcome::Found { tries: 1 }]);
    assert_eq!(later.board(daily(25)), earlier.board(daily(25)));
    let statistics = statistics(&later.history(), &Name::default(), Default::default());
    assert_eq!((statistics[0].played, statistics[0].won), (1, 0));
}

#[test]
fn a_day_opens_under_the_rule_of_the_last_one() {
    let profile = &fresh();
    profile.phone(daily(24), [Step::Apply(Settings::default().with_rule(Rule::Counted)).into()]);
    profile.find(daily(24), 2, december(24));
    assert_eq!(profile.board(daily(25)).settings().rule(), Rule::Counted);
}
