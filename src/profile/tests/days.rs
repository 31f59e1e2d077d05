//! The number of the day: one game a day, streaks, the archive and midnight.

use super::visits::{fresh, set_today, wait_minutes};
use crate::{
    games::{
        self, Outcome, RestartStep,
        testing::{december, today},
    },
    profile::{
        Profile,
        players::claim::claim,
        saves::{
            Slot,
            days::{self, day_to_show},
        },
        scores::statistics::{Category, statistics},
    },
    rules::{
        Date, Status,
        phone::{DailyError, Rule, Settings},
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

/// The current streak of wins and the best.
fn streak(profile: &Profile, today: Date) -> (usize, usize) {
    let streak = days::streaks(profile, profile.player(), today).won;
    (streak.current, streak.best)
}

#[test]
fn a_streak_holds_while_today_is_unplayed_and_ends_with_a_missed_day() {
    let profile = &winner_on(&[18, 19, 20, 22, 23]);
    assert_eq!([23, 24, 25].map(|day| streak(profile, december(day))), [(2, 3), (2, 3), (0, 3)]);
}

#[test]
fn a_lost_day_ends_the_streak_of_wins_and_not_that_of_days_played() {
    let profile = &winner_on(&[23, 24]);
    profile.miss(daily(25), 6, today());
    assert_eq!(streak(profile, today()), (0, 2));
    assert_eq!(days::streaks(profile, profile.player(), today()).played.current, 3);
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
    assert_eq!(profile.records().len(), 4);
    assert_eq!(streak(profile, today()), (1, 2));
}

#[test]
fn a_game_that_goes_on_past_midnight_stays_on_screen_and_counts_for_its_day() {
    let profile = &winner_on(&[23]);
    profile.miss(daily(24), 1, december(24));
    assert_eq!(day_to_show(profile, Some(december(24)), today()), december(24));
    assert!(days::counts(profile, december(24), today()));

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
fn a_link_to_today_opens_today_and_offers_the_latest_unfinished_day() {
    let profile = &fresh();
    [23, 24, 25].into_iter().for_each(|day| profile.miss(daily(day), 1, december(day)));
    assert_eq!(day_to_show(profile, None, today()), today());
    assert_eq!(days::unfinished(profile, today()), Some(december(24)));
}

#[test]
fn a_board_of_another_day_does_not_count_begun_or_not() {
    let profile = &fresh();
    profile.miss(daily(20), 1, today());
    assert_eq!(
        [20, 24, 25].map(|day| days::counts(profile, december(day), today())),
        [false, false, true]
    );
}

#[test]
fn of_two_merged_games_for_one_day_the_earlier_counts() {
    let earlier = &fresh();
    earlier.miss(daily(25), 6, today());
    let later = &winner_on(&[25]);
    claim(later, later.meet(&earlier.export()));

    assert_eq!(later.outcomes(), [Outcome::Missed, Outcome::Found { tries: 1 }]);
    assert_eq!(later.board(daily(25)), earlier.board(daily(25)));
    let statistics = statistics(
        &later.history(),
        later.player(),
        Category::Daily(games::Settings::Phone(Default::default())),
    );
    assert_eq!((statistics.played, statistics.won), (1, 0));
}

#[test]
fn a_day_opens_under_the_rule_of_the_last_one() {
    let profile = &fresh();
    profile.phone(
        daily(24),
        [RestartStep::Apply(Settings::default().with_rule(Rule::Counted)).into()],
    );
    profile.find(daily(24), 2, december(24));
    assert_eq!(profile.board(daily(25)).settings().rule(), Rule::Counted);
}

#[test]
fn a_streak_is_alive_while_yesterdays_game_can_extend_it() {
    let profile = &winner_on(&[22, 23]);
    profile.miss(daily(24), 1, december(24));
    assert_eq!([25, 26].map(|day| streak(profile, december(day)).0), [2, 0]);
    profile.find(daily(25), 1, today());
    assert_eq!(streak(profile, today()).0, 3);
    profile.find(daily(24), 1, today());
    assert_eq!(streak(profile, today()).0, 4);
}

#[test]
fn a_day_won_under_a_clock_set_ahead_disturbs_no_streak() {
    let (profile, next_year) = (&winner_on(&[23, 24]), Date::new(2027, 12, 24).unwrap());
    profile.find(Slot::Daily(next_year), 1, next_year);
    assert_eq!(streak(profile, today()), (2, 2));
    profile.find(daily(25), 1, today());
    assert_eq!(streak(profile, today()), (3, 3));
}

#[test]
fn a_game_begun_after_midnight_can_be_ended_further_west() {
    let profile = &winner_on(&[25]);
    profile.miss(daily(26), 1, december(26));
    set_today(today());
    assert_eq!(days::unfinished(profile, today()), Some(december(26)));
    assert_eq!(days::playable(profile, december(26)), Ok(december(26)));

    profile.find(daily(26), 1, today());
    assert_eq!([25, 26].map(|day| streak(profile, december(day)).0), [1, 2]);
    profile.play_as("Amel");
    profile.play_as("Bilel");
    assert_eq!(days::playable(profile, december(26)), Err(DailyError::Future));
}

#[test]
fn a_day_is_begun_won_lost_or_untouched() {
    let profile = &winner_on(&[22]);
    profile.miss(daily(23), 6, today());
    profile.miss(daily(24), 1, today());
    let expected = [Some(Status::Won), Some(Status::Lost), Some(Status::Playing), None];
    assert_eq!([22, 23, 24, 25].map(|day| days::status(profile, december(day))), expected);
}

#[test]
fn a_day_is_on_time_if_its_first_guess_is_made_on_it() {
    for (first_guess, is_on_time) in [(december(24), true), (december(25), false)] {
        let (profile, slot) = (fresh(), Slot::Daily(december(24)));
        set_today(december(24));
        profile.phone(slot, [crate::games::phone::Action::Hint]);
        profile.miss(slot, 1, first_guess);
        profile.find(slot, 1, december(25));
        assert_eq!(profile.records()[0].origin.is_on_time(), is_on_time);
    }
}
