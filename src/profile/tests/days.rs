//! The number of the day: one game a day, streaks, the archive and midnight.

use serde_json::json;

use super::{
    player::entered,
    visits::{fresh, set_today, wait_minutes},
};
use crate::{
    games::{
        self, Kind, Outcome, puzzle,
        testing::{december, today},
    },
    profile::{
        Profile,
        players::{claim::claim, restore},
        saves::{
            Slot,
            days::{self, day_to_show},
        },
        scores::{
            daily::{self, DailyGame, DailyHistogram},
            statistics::{Category, statistics},
        },
    },
    rules::{
        Date, Status,
        phone::{DailyError, Game, Move, Rule, Settings, daily_number},
        puzzle::Id,
    },
    store::{Storage, disk::Disk},
};

fn daily(day: u32) -> Slot {
    Slot::Daily(december(day))
}

fn winner_on(days: &[u32]) -> Profile {
    let profile = fresh();
    for &day in days.iter() {
        profile.find(daily(day), 1, december(day));
    }
    profile
}

/// The current streak of wins and the best.
fn streak(profile: &Profile, today: Date) -> (usize, usize) {
    let streak = daily::streak(profile, profile.player(), DailyGame::Number, today);
    (streak.current, streak.best)
}

#[test]
fn a_streak_holds_while_today_is_unplayed_and_ends_with_a_missed_day() {
    let profile = &winner_on(&[18, 19, 20, 22, 23]);
    assert_eq!([23, 24, 25].map(|day| streak(profile, december(day))), [(2, 3), (2, 3), (0, 3)]);
}

#[test]
fn a_lost_day_ends_the_streak() {
    let profile = &winner_on(&[23, 24]);
    profile.miss(daily(25), 6, today());
    assert_eq!(streak(profile, today()), (0, 2));
}

#[test]
fn a_streak_follows_dates_through_the_new_year_and_a_change_of_clocks() {
    let profile = &fresh();
    let mut day = today();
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
    assert!(days::counts_for_streak(profile, december(24), today()));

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
    for day in [23, 24, 25] {
        profile.miss(daily(day), 1, december(day));
    }
    assert_eq!(day_to_show(profile, None, today()), today());
    assert_eq!(days::unfinished(profile, today()), Some(december(24)));
}

#[test]
fn a_board_of_another_day_does_not_count_begun_or_not() {
    let profile = &fresh();
    profile.miss(daily(20), 1, today());
    assert_eq!(
        [20, 24, 25].map(|day| days::counts_for_streak(profile, december(day), today())),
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
        Category::Daily(games::Settings::Phone(Game::daily(today()).settings())),
    );
    assert_eq!((statistics.played, statistics.won), (1, 0));
}

#[test]
fn every_day_opens_under_the_counted_rule() {
    let profile = &fresh();
    profile.win_phone(Settings::default(), 1);
    for day in [20, 25] {
        assert_eq!(profile.board(daily(day)).settings().rule(), Rule::Counted);
    }
}

#[test]
fn a_day_saved_under_the_bac_rule_keeps_it_only_if_it_has_a_guess() {
    let disk = Disk::default();
    let by = disk.open().player();
    for (day, moves) in [(24, "01234567"), (25, "hint")] {
        let date = december(day);
        let game = json!({
            "id": day.to_string(), "by": by, "moved": 1, "date": date.to_string(), "on_time": true,
            "game": "phone", "rule": "bac", "tries": 6, "secret": daily_number(date).to_string(),
            "moves": moves,
        });
        let text = json!({ "version": 3, "data": game }).to_string();
        disk.set(&format!("devinettes.saved.{by}.{date}"), &text).unwrap();
    }

    let restored = &disk.open();
    assert_eq!(restored.board(daily(24)).settings().rule(), Rule::Bac);
    assert_eq!(restored.board(daily(25)).settings().rule(), Rule::Counted);
    assert_eq!(restored.board(daily(25)).moves(), [Move::Hint]);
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
    let profile = &winner_on(&[23, 24]);
    let next_year = Date::new(2027, 12, 24).unwrap();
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
    assert_eq!(days::check_playable(profile, december(26)), Ok(december(26)));

    profile.find(daily(26), 1, today());
    assert_eq!([25, 26].map(|day| streak(profile, december(day)).0), [1, 2]);
    profile.play_as("Amel");
    profile.play_as("Bilel");
    assert_eq!(days::check_playable(profile, december(26)), Err(DailyError::Future));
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
        let profile = fresh();
        let slot = Slot::Daily(december(24));
        set_today(december(24));
        profile.phone(slot, [crate::games::phone::Action::Hint]);
        profile.miss(slot, 1, first_guess);
        profile.find(slot, 1, december(25));
        assert_eq!(profile.records()[0].origin.is_on_time(), is_on_time);
    }
}

/// Solves the puzzle of `day` on the date `today`, after taking `hints`.
fn solve_puzzle(profile: &Profile, day: u32, hints: usize, today: Date) {
    set_today(today);
    let id = Id::of_day(december(day));
    let solution = crate::solver::puzzle(id).solution();
    let actions = vec![puzzle::Action::Hint; hints].into_iter().chain(entered(solution));
    profile.act::<puzzle::State>(Slot::Puzzle(id), actions);
}

fn puzzle_streak(profile: &Profile) -> usize {
    daily::streak(profile, profile.player(), DailyGame::Puzzle, today()).current
}

#[test]
fn the_puzzle_of_the_day_has_a_streak_of_its_own_which_a_late_solution_does_not_mend() {
    let profile = &fresh();
    for day in [22, 24, 25] {
        solve_puzzle(profile, day, 0, december(day));
    }
    solve_puzzle(profile, 23, 0, today());
    assert_eq!(puzzle_streak(profile), 2);
    assert_eq!(streak(profile, today()), (0, 0));

    let restored = &fresh();
    restore(restored, &[restored.meet(&profile.export())]);
    assert_eq!(puzzle_streak(restored), 2);
}

#[test]
fn a_puzzle_begun_before_midnight_counts_for_its_day() {
    let profile = &fresh();
    solve_puzzle(profile, 23, 0, december(23));
    set_today(december(24));
    profile.act::<puzzle::State>(DailyGame::Puzzle.slot(december(24)), [puzzle::Action::Hint]);
    set_today(today());
    assert_eq!(puzzle_streak(profile), 1);
    solve_puzzle(profile, 24, 0, today());
    assert_eq!(puzzle_streak(profile), 2);
}

#[test]
fn a_histogram_counts_tries_or_hints_and_then_the_losses() {
    let profile = &winner_on(&[22]);
    profile.find(daily(23), 4, today());
    profile.find(daily(24), 4, today());
    profile.miss(daily(25), 6, today());
    profile.win_phone(Settings::default(), 2);
    solve_puzzle(profile, 24, 0, today());
    solve_puzzle(profile, 25, 5, today());

    let histogram = |game| daily::histogram(profile, profile.player(), game, december(24));
    let numbers = DailyHistogram { counts: vec![1, 0, 0, 2, 0, 0, 1], bar_of_day: Some(3) };
    let puzzles = DailyHistogram { counts: vec![1, 0, 0, 1, 0], bar_of_day: Some(0) };
    assert_eq!(histogram(DailyGame::Number), numbers);
    assert_eq!(histogram(DailyGame::Puzzle), puzzles);
    let outcome = daily::outcome(profile, profile.player(), DailyGame::Number, today());
    assert_eq!(outcome, Some(Outcome::Missed));
}

#[test]
fn the_first_game_is_kept_apart_from_the_ordinary_game() {
    let profile = &fresh();
    profile.miss(Slot::FirstGame, 1, today());
    let restored = &fresh();
    restore(restored, &[restored.meet(&profile.export())]);
    restored.find(Slot::FirstGame, 1, today());

    assert_eq!(restored.outcomes(), [Outcome::Found { tries: 2 }]);
    assert_eq!(restored.board(Slot::FirstGame).settings(), Settings::first_game());
    assert_eq!(restored.board(Slot::Free(Kind::Phone)).settings(), Settings::default());
}
