//! A player's results at the two games of the day: a streak and a histogram for each.

use super::statistics::Streak;
use crate::{
    games::{AnyGame, Outcome},
    profile::{
        data::{Origin, PlayerId, Record, Slot},
        operations::{Profile, saves::days},
    },
    rules::{Date, phone, puzzle},
};

/// The last bar of the puzzle's histogram counts the puzzles solved with this many hints or more.
pub(crate) const MANY_HINTS: usize = 3;

/// One of the two games that every day has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyGame {
    Number,
    Puzzle,
}

impl DailyGame {
    /// Where the game of `date` is played.
    pub(crate) fn slot(self, date: Date) -> Slot {
        match self {
            Self::Number => Slot::Daily(date),
            Self::Puzzle => Slot::Puzzle(puzzle::Id::of_day(date)),
        }
    }

    /// The day that `slot` belongs to, if it holds this game.
    fn date_of(self, slot: Slot) -> Option<Date> {
        match self {
            Self::Number => slot.date(),
            Self::Puzzle => slot.puzzle_date(),
        }
    }

    /// How many bars its histogram has. The last one counts the games that were lost.
    fn bars(self) -> usize {
        match self {
            Self::Number => phone::Settings::default().tries() + 1,
            Self::Puzzle => MANY_HINTS + 2,
        }
    }

    /// The bar that `record` adds to: bar 0 for a number found in 1 try, or a puzzle solved with
    /// no hint.
    fn bar_of(self, record: &Record) -> usize {
        match (record.summary.outcome, &record.game) {
            (Outcome::Found { .. }, AnyGame::Puzzle(played)) => {
                played.game.hints_used().min(MANY_HINTS)
            }
            (Outcome::Found { tries }, _) => tries.saturating_sub(1),
            _ => self.bars() - 1,
        }
    }
}

/// How a player's games of the day ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DailyHistogram {
    /// For the number: the wins in 1 to 6 tries, then the losses. For the puzzle: those solved
    /// with 0, 1, 2 and more hints, then those given up.
    pub(crate) counts: Vec<usize>,
    /// The bar that holds the day that was asked about, if it is finished.
    pub(crate) bar_of_day: Option<usize>,
}

/// The histogram of `player` at `game`, earlier days from the calendar included. `day` only chooses
/// the bar to point out, and does not limit what is counted.
pub(crate) fn histogram(
    profile: &Profile,
    player: PlayerId,
    game: DailyGame,
    day: Date,
) -> DailyHistogram {
    let history = profile.history();
    let mut counts = vec![0; game.bars()];
    for record in history.of(player) {
        if game.date_of(record.slot()).is_some()
            && history.counts(record)
            && let Some(count) = counts.get_mut(game.bar_of(record))
        {
            *count += 1;
        }
    }
    let bar_of_day = history.result(player, game.slot(day)).map(|record| game.bar_of(record));
    DailyHistogram { counts, bar_of_day }
}

/// How `player` finished `game` on `date`, if they have.
pub(crate) fn outcome(
    profile: &Profile,
    player: PlayerId,
    game: DailyGame,
    date: Date,
) -> Option<Outcome> {
    profile.history().result(player, game.slot(date)).map(|record| record.summary.outcome)
}

/// The days in a row on which `player` won that day's `game`.
///
/// A day with no win ends the streak, with two exceptions: today, until its game is lost, and
/// yesterday, while its game is still under way. Records dated after `today` are left out.
pub(crate) fn streak(profile: &Profile, player: PlayerId, game: DailyGame, today: Date) -> Streak {
    let yesterday_under_way = today
        .previous()
        .filter(|&date| days::can_still_count_for_streak(profile, player, game.slot(date)));
    let history = profile.history();
    let first_day = history.of(player).filter_map(|record| game.date_of(record.slot())).min();
    let days = std::iter::successors(first_day, |date| date.next());

    let mut streak = Streak::default();
    for date in days.take_while(|&date| date <= today) {
        let result = history.result(player, game.slot(date));
        match result.filter(|record| was_played_on(profile, record, date)) {
            Some(record) => streak.count(record.summary.outcome.is_win()),
            None if date == today || Some(date) == yesterday_under_way => {}
            None => streak.count(false),
        }
    }
    streak
}

/// Whether `record`, which is the number or the puzzle of `date`, was played on that very day. A
/// game that was played later, from the calendar, does not count for a streak.
fn was_played_on(profile: &Profile, record: &Record, date: Date) -> bool {
    match record.origin {
        // A day's puzzle has this origin if it was opened as an ordinary puzzle on another day, or
        // if format 2 or 3 recorded it. It counts if it was finished on its own day.
        Origin::Free => profile.clock.date_of(record.ended) == date,
        _ => record.origin.is_on_time(),
    }
}
