//! The number of the day: which day a page shows, under which rule, and streaks.

use super::{PlayerId, Profile, clock::MINUTE, saved_game, statistics::Streak};
use crate::{
    games::{Game, Slot, phone::PhoneGame},
    rules::{
        Date, Status,
        phone::{DailyError, playable_daily},
    },
};

/// How long a result stays on screen once its day is over.
const READING_TIME: u64 = 10 * MINUTE;

/// Days in a row, each begun on its own date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DayStreaks {
    /// Played to the end, won or not.
    pub(crate) played: Streak,
    pub(crate) won: Streak,
}

fn saved_daily(profile: &Profile, player: PlayerId, date: Date) -> Option<PhoneGame> {
    Game::try_into(saved_game::load(profile, Slot::Daily(date), player)?.game).ok()
}

/// Whether `player` began the game of `date` on that date, and has still to end it.
fn goes_on(profile: &Profile, player: PlayerId, date: Date) -> bool {
    saved_daily(profile, player, date)
        .is_some_and(|daily| daily.origin.is_on_time() && daily.game.is_under_way())
}

/// How far the current player is with the game of `date`, if they have begun it.
pub(crate) fn status(profile: &Profile, date: Date) -> Option<Status> {
    let game = saved_daily(profile, profile.current_id(), date)?.game;
    game.is_begun().then(|| game.status())
}

/// Checks that the current player can open the game of `date`. One that they have begun always
/// opens, wherever they have travelled since.
pub(crate) fn playable(profile: &Profile, date: Date) -> Result<Date, DailyError> {
    playable_daily(date, profile.clock.day().today)
        .or_else(|error| status(profile, date).map(|_| date).ok_or(error))
}

/// The day that "the number of the day" shows, on a page that has `shown` one until now.
///
/// It is today, unless a game went on past midnight or into another time zone, or its result is
/// still being read.
pub(crate) fn day_to_show(profile: &Profile, shown: Option<Date>, today: Date) -> Date {
    let player = profile.current_id();
    if let Some(shown) = shown {
        let ended = profile.history().result(player, Slot::Daily(shown)).map(|record| record.ended);
        let stays = match ended {
            Some(ended) => profile.clock.now().abs_diff(ended) < READING_TIME,
            None => status(profile, shown).is_some(),
        };
        return if stays { shown } else { today };
    }
    let neighbours = match status(profile, today) {
        None => [today.previous(), today.next()],
        Some(Status::Playing) => [None, None],
        Some(Status::Won | Status::Lost) => [None, today.next()],
    };
    neighbours.into_iter().flatten().find(|&date| goes_on(profile, player, date)).unwrap_or(today)
}

/// The game of `date`, under the rule of the player's last one.
pub(crate) fn new_daily(profile: &Profile, date: Date) -> PhoneGame {
    let (history, now) = (profile.history(), profile.clock.now());
    let past = history.of(profile.current_id()).rev().filter(|record| record.ended <= now);
    let last = past.filter_map(|record| record.phone()).find(|game| game.origin.date().is_some());
    PhoneGame::daily(date, last.map(|daily| daily.game.settings().rule()).unwrap_or_default())
}

/// The streaks of `player`. They hold while today is unplayed, or yesterday's game goes on, and a
/// record dated after `today` is no part of them.
pub(crate) fn streaks(profile: &Profile, player: PlayerId, today: Date) -> DayStreaks {
    let pending = today.previous().filter(|&date| goes_on(profile, player, date));
    let history = profile.history();
    let dates = history.of(player).filter_map(|record| record.phone()?.origin.date());
    let mut streaks = DayStreaks::default();
    let days = std::iter::successors(dates.min(), |date| date.next());
    for date in days.take_while(|&date| date <= today) {
        let result = history.result(player, Slot::Daily(date));
        let on_time = result.filter(|record| record.phone().is_some_and(|p| p.origin.is_on_time()));
        if on_time.is_some() || (date != today && Some(date) != pending) {
            streaks.played.count(on_time.is_some());
            streaks.won.count(on_time.is_some_and(|record| record.summary.outcome.is_win()));
        }
    }
    streaks
}
