//! The number of the day: which day a page shows, under which rule, and streaks.

use super::{Slot, saved_game};
use crate::{
    games::Settings,
    profile::{PlayerId, Profile, clock::MINUTE, scores::statistics::Streak},
    rules::{
        Date, Status,
        phone::{self, DailyError, Rule, playable_daily},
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

/// Whether `player` began the game of `date` on that date, and has still to end it.
fn goes_on(profile: &Profile, player: PlayerId, date: Date) -> bool {
    saved_game::load(profile, Slot::Daily(date), player)
        .is_some_and(|daily| daily.origin.is_on_time() && daily.is_resumable())
}

/// How far the current player is with the game of `date`, if they have begun it.
pub(crate) fn status(profile: &Profile, date: Date) -> Option<Status> {
    let daily = saved_game::load(profile, Slot::Daily(date), profile.current_id())?;
    let round = *daily.game.summary()?.rounds.first()?;
    (round.guesses > 0).then_some(round.status)
}

/// Checks that the current player can open the game of `date`. One that they have begun always
/// opens, wherever they have travelled since.
pub(crate) fn playable(profile: &Profile, date: Date) -> Result<Date, DailyError> {
    playable_daily(date, profile.clock.day().today)
        .or_else(|error| status(profile, date).map(|_| date).ok_or(error))
}

/// The day that "the number of the day" shows, on a page that has `shown` one until now.
///
/// It is today, unless the game on screen goes on past midnight, or its result is still being read.
pub(crate) fn day_to_show(profile: &Profile, shown: Option<Date>, today: Date) -> Date {
    let stays = |&shown: &Date| {
        let slot = Slot::Daily(shown);
        let ended = profile.history().result(profile.current_id(), slot).map(|record| record.ended);
        match ended {
            Some(ended) => profile.clock.now().abs_diff(ended) < READING_TIME,
            None => status(profile, shown).is_some(),
        }
    };
    shown.filter(stays).unwrap_or(today)
}

/// The latest day other than `today` whose game the current player has left unfinished.
pub(crate) fn unfinished(profile: &Profile, today: Date) -> Option<Date> {
    let dates = saved_game::resumable_slots(profile).into_iter().filter_map(Slot::date);
    dates.filter(|&date| date != today).max()
}

/// Whether the game of `date` counts for the current player's streak, or would if begun `today`.
pub(crate) fn counts(profile: &Profile, date: Date, today: Date) -> bool {
    let saved = saved_game::load(profile, Slot::Daily(date), profile.current_id());
    let begun = saved.filter(|daily| daily.game.has_a_guess());
    begun.map_or(date == today, |daily| daily.origin.is_on_time())
}

/// The game of `date`, under the rule of the player's last one.
pub(super) fn new_daily(profile: &Profile, date: Date) -> phone::Game {
    let (history, now) = (profile.history(), profile.clock.now());
    let past = history.of(profile.current_id()).rev().filter(|record| record.ended <= now);
    let mut days = past.filter(|record| record.slot().date().is_some());
    let rule = match days.next().map(|record| record.summary.settings) {
        Some(Settings::Phone(last)) => last.rule(),
        Some(_) | None => Rule::default(),
    };
    phone::Game::daily(date, rule)
}

/// The streaks of `player`. They hold while today is unplayed, or yesterday's game goes on, and a
/// record dated after `today` is no part of them.
pub(crate) fn streaks(profile: &Profile, player: PlayerId, today: Date) -> DayStreaks {
    let pending = today.previous().filter(|&date| goes_on(profile, player, date));
    let history = profile.history();
    let dates = history.of(player).filter_map(|record| record.slot().date());
    let mut streaks = DayStreaks::default();
    let days = std::iter::successors(dates.min(), |date| date.next());
    for date in days.take_while(|&date| date <= today) {
        let result = history.result(player, Slot::Daily(date));
        let on_time = result.filter(|record| record.origin.is_on_time());
        if on_time.is_some() || (date != today && Some(date) != pending) {
            streaks.played.count(on_time.is_some());
            streaks.won.count(on_time.is_some_and(|record| record.summary.outcome.is_win()));
        }
    }
    streaks
}
