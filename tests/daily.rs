//! The calendar, and the number that each of its days has.

#![cfg(test)]

use std::iter;

use devinettes::rules::Date;
use devinettes::rules::phone::{DailyError, Game, Rule, Settings, daily_number, playable_daily};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// Players hold records of these games: no change may ever alter a value here.
#[test]
fn a_date_has_the_same_number_for_ever() {
    for (day, number) in [
        ("2026-12-01", "48886011"),
        ("2026-12-02", "10887520"),
        ("2026-12-25", "05332111"),
        ("2026-12-31", "26474030"),
        ("2027-01-01", "95046830"),
        ("2028-02-29", "22625411"),
        ("2100-03-01", "26910531"),
        ("9999-12-31", "67367819"),
    ] {
        assert_eq!(daily_number(date(day)).to_string(), number, "{day}");
    }
}

#[test]
fn a_daily_game_is_a_standard_game_under_the_counted_rule() {
    let game = Game::daily(Date::FIRST_DAILY);
    assert_eq!(game.settings(), Settings::default().with_rule(Rule::Counted));
    assert_eq!(game.secret(), daily_number(Date::FIRST_DAILY));
}

#[test]
fn the_archive_runs_from_the_first_day_to_today() {
    let refusal = |day| playable_daily(date(day), date("2026-12-25")).err();
    assert_eq!(
        ["2026-11-30", "2026-12-01", "2026-12-25", "2026-12-26"].map(refusal),
        [Some(DailyError::TooEarly), None, None, Some(DailyError::Future)]
    );
}

#[test]
fn a_device_whose_clock_is_behind_still_has_a_number_today() {
    let today = date("2001-01-01");
    assert_eq!(playable_daily(today, today), Ok(today));
}

#[test]
fn four_centuries_have_146097_days_in_order_and_in_whole_weeks() {
    let days = iter::successors(Some(date("2000-01-01")), |day| day.next());
    let days: Vec<Date> = days.take_while(|day| day.year() < 2400).collect();
    assert_eq!(days.len(), 146_097);
    assert!(days.is_sorted_by(|a, b| a < b && (a.weekday() + 1) % 7 == b.weekday()));
}

#[test]
fn the_week_starts_on_monday() {
    assert_eq!(["2026-12-21", "2026-12-25", "2026-12-27"].map(|d| date(d).weekday()), [0, 4, 6]);
}

#[test]
fn a_century_leaps_only_every_fourth_time() {
    let leaps = |year| Date::new(year, 2, 29).is_ok();
    assert_eq!([2027, 2028, 2100, 2400].map(leaps), [false, true, false, true]);
}

#[test]
fn the_calendar_has_an_end() {
    assert_eq!(date("9999-12-31").next(), None);
}

#[test]
fn a_date_has_one_spelling() {
    let cut_short = (0..10).map(|length| &"2026-12-25"[..length]);
    let misspelt = ["2026/12/25", "2026-12-250", "2026-+1-25", "2026-12-é", " 2026-12-25"];
    let missing = ["0000-01-01", "2026-00-01", "2026-13-01", "2026-12-00", "2026-11-31"];
    for text in cut_short.chain(misspelt).chain(missing) {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}
