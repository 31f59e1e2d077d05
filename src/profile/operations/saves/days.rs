//! The number of the day: which day a page shows, and how far the player is with it.

use super::lookup::{game_in_slot, resumable_slots};
use crate::{
    profile::{
        data::{MINUTE, PlayerId, Slot},
        operations::Profile,
    },
    rules::{
        Date, Status,
        phone::{DailyError, playable_daily},
    },
};

/// How long a result stays on screen once its day is over.
const READING_TIME: u64 = 10 * MINUTE;

/// Whether `player` began the game in `slot` on its own day, and has not finished it yet.
pub(in crate::profile) fn can_still_count_for_streak(
    profile: &Profile,
    player: PlayerId,
    slot: Slot,
) -> bool {
    game_in_slot(profile, slot, player)
        .is_some_and(|saved| saved.origin.is_on_time() && saved.is_resumable())
}

/// How far the current player is with the number of `date`, if they have made a guess.
pub(crate) fn status(profile: &Profile, date: Date) -> Option<Status> {
    let daily = game_in_slot(profile, Slot::Daily(date), profile.current_id())?;
    let round = *daily.game.summary()?.rounds.first()?;
    (round.guesses > 0).then_some(round.status)
}

/// Checks that the current player can open the number of `date`.
///
/// A game that they have begun always opens. A player who begins Tuesday's number in Tokyo can
/// finish it in Paris, where it is still Monday.
pub(crate) fn check_playable(profile: &Profile, date: Date) -> Result<Date, DailyError> {
    match playable_daily(date, profile.clock.day().today) {
        Err(_) if status(profile, date).is_some() => Ok(date),
        checked => checked,
    }
}

/// The day that the page of today's number shows, given the day that it has `shown` until now.
///
/// At midnight the page moves on to the new day, unless its game is under way or has just ended.
pub(crate) fn day_to_show(profile: &Profile, shown: Option<Date>, today: Date) -> Date {
    let Some(shown) = shown else { return today };
    let slot = Slot::Daily(shown);
    let ended = profile.history().result(profile.current_id(), slot).map(|record| record.ended);
    let stays = match ended {
        Some(ended) => profile.clock.now().abs_diff(ended) < READING_TIME,
        None => status(profile, shown).is_some(),
    };
    if stays { shown } else { today }
}

/// The latest day other than `today` whose number the current player has left unfinished.
pub(crate) fn unfinished(profile: &Profile, today: Date) -> Option<Date> {
    let dates = resumable_slots(profile).into_iter().filter_map(Slot::date);
    dates.filter(|&date| date != today).max()
}

/// Whether the number of `date` counts for the current player's streak. It does if their first
/// guess was made on that date. Before any guess, it does if `date` is `today`.
pub(crate) fn counts_for_streak(profile: &Profile, date: Date, today: Date) -> bool {
    match game_in_slot(profile, Slot::Daily(date), profile.current_id()) {
        Some(daily) if daily.game.has_a_guess() => daily.origin.is_on_time(),
        Some(_) | None => date == today,
    }
}
