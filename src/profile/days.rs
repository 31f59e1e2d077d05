//! The number of the day: which day a page shows, under which rule, and streaks.

use super::{
    History, Profile, clock::MINUTE, preferences::current_player, saved_game, statistics::Streak,
};
use crate::{
    games::{Game, Slot, phone::PhoneGame},
    rules::{Date, Name},
};

/// How long a result stays on screen once its day is over.
const READING_TIME: u64 = 10 * MINUTE;

fn saved_daily(profile: &Profile, date: Date) -> Option<PhoneGame> {
    let saved = saved_game::load(profile, Slot::Daily(date), &current_player(profile))?;
    Game::try_into(saved.game).ok()
}

fn is_begun(profile: &Profile, date: Date) -> bool {
    saved_daily(profile, date).is_some_and(|daily| daily.game.is_begun())
}

/// The day that "the number of the day" shows, on a page that has `shown` one until now.
///
/// It is today, unless a game went on past midnight, or its result is still being read.
pub(crate) fn day_to_show(profile: &Profile, shown: Option<Date>, today: Date) -> Date {
    let Some(shown) = shown else {
        let goes_on = |&date: &Date| {
            saved_daily(profile, date)
                .is_some_and(|daily| daily.origin.is_on_time() && daily.game.is_under_way())
        };
        return today
            .previous()
            .filter(goes_on)
            .filter(|_| !is_begun(profile, today))
            .unwrap_or(today);
    };
    let player = current_player(profile);
    let ended = profile.history().result(&player, Slot::Daily(shown)).map(|record| record.ended);
    let stays = match ended {
        Some(ended) => profile.clock.now() < ended + READING_TIME,
        None => is_begun(profile, shown),
    };
    if stays { shown } else { today }
}

/// The game of `date`, under the rule of the player's last one.
pub(crate) fn new_daily(profile: &Profile, date: Date) -> PhoneGame {
    let dailies = profile.history().dailies(&current_player(profile));
    let last = dailies.values().max_by_key(|record| record.age()).and_then(|record| record.phone());
    PhoneGame::daily(date, last.map(|daily| daily.game.settings().rule()).unwrap_or_default())
}

/// Days in a row on which `player` found that day's number. It holds while today is unplayed.
pub(crate) fn streak(history: &History, player: &Name, today: Date) -> Streak {
    let mut streak = Streak::default();
    let mut due = None;
    for (date, record) in history.dailies(player) {
        if record.phone().is_some_and(|daily| daily.origin.is_on_time()) {
            if Some(date) != due {
                streak.count(false);
            }
            streak.count(record.summary.outcome.is_win());
            due = date.next();
        }
    }
    if due.is_some_and(|due| due < today) {
        streak.count(false);
    }
    streak
}
