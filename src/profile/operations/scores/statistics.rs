//! A player's figures for each kind of game, derived from the records.

use crate::{
    games::{Outcome, Settings, Summary},
    profile::data::{History, Instant, Origin, PlayerId, Record},
};

/// Games that can be compared: of one origin, with the same settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Free(Settings),
    Daily(Settings),
    /// It has no statistics: whoever set it may have chosen the number.
    Challenge(Settings),
}

impl Record {
    pub(crate) fn category(&self) -> Category {
        match self.origin {
            Origin::Daily { .. } if self.slot().date().is_some() => {
                Category::Daily(self.summary.settings)
            }
            // The puzzle of the day is an ordinary puzzle, and is counted with those of its grade.
            Origin::Free | Origin::FirstGame | Origin::Daily { .. } => {
                Category::Free(self.summary.settings)
            }
            Origin::Friend(_) | Origin::Challenge(..) => Category::Challenge(self.summary.settings),
        }
    }
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) best: usize,
}

impl Streak {
    pub(in crate::profile) fn count(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub(crate) category: Category,
    pub(crate) played: usize,
    /// The wins in which no help was used.
    pub(crate) won: usize,
    pub(crate) won_with_help: usize,
    pub(crate) streak: Streak,
    /// The highest score in the campaign; otherwise the fewest tries without help.
    pub(crate) best: Option<u64>,
    /// How many secrets were found in `index + 1` tries. Bar [`Self::MAX_BARS`] also counts all the
    /// longer games.
    pub(crate) histogram: Vec<usize>,
}

impl Statistics {
    pub(crate) const MAX_BARS: usize = 13;

    fn new(category: Category) -> Self {
        Self {
            category,
            played: 0,
            won: 0,
            won_with_help: 0,
            streak: Streak::default(),
            best: None,
            histogram: Vec::new(),
        }
    }

    /// Adds one finished game to the figures.
    fn count(&mut self, summary @ Summary { outcome, used_help, .. }: &Summary) {
        self.played += 1;
        let wins = if *used_help { &mut self.won_with_help } else { &mut self.won };
        if outcome.is_win() {
            *wins += 1;
        }
        self.streak.count(outcome.is_win());
        self.best = match *outcome {
            _ if *used_help => self.best,
            Outcome::Found { tries } => Some(self.best.unwrap_or(u64::MAX).min(tries as u64)),
            Outcome::Match { score, .. } => self.best.max(Some(score)),
            Outcome::Unfinished | Outcome::Missed | Outcome::AbandonedMatch => self.best,
        };
        self.histogram.resize(self.histogram.len().max(summary.usual_tries), 0);
        for bar in summary.found_in().map(|tries| tries.clamp(1, Self::MAX_BARS)) {
            self.histogram.resize(self.histogram.len().max(bar), 0);
            self.histogram[bar - 1] += 1;
        }
    }
}

/// The categories of game that `player` has on record, the last played first. Challenges and
/// friends' games are left out.
///
/// Records dated after `now` come last. Otherwise a game that was played while the clock was set
/// ahead would stay at the top.
pub(crate) fn categories_played(
    history: &History,
    player: PlayerId,
    now: Instant,
) -> Vec<Category> {
    /// Each range of the mystery number is a category of its own, so the list needs a limit.
    const MAX_CATEGORIES: usize = 50;
    let mut categories = Vec::new();
    let (past, to_come): (Vec<_>, Vec<_>) =
        history.of(player).rev().partition(|record| record.ended <= now);
    for category in past.into_iter().chain(to_come).map(|record| record.category()) {
        if categories.len() < MAX_CATEGORIES
            && !matches!(category, Category::Challenge(_))
            && !categories.contains(&category)
        {
            categories.push(category);
        }
    }
    categories
}

pub(crate) fn statistics(history: &History, player: PlayerId, category: Category) -> Statistics {
    let mut figures = Statistics::new(category);
    for record in history.of(player) {
        if record.category() == category && history.counts(record) {
            figures.count(&record.summary);
        }
    }
    figures
}
