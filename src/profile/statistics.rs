//! A player's figures for each kind of game, derived from the records.

use std::collections::BTreeMap;

use super::History;
use crate::{
    games::{Kind, Outcome, Summary},
    rules::Name,
};

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) best: usize,
}

impl Streak {
    pub(super) fn count(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub(crate) kind: Kind,
    pub(crate) played: usize,
    pub(crate) won: usize,
    /// In days, under either rule, for the number of the day; otherwise in games.
    pub(crate) streak: Streak,
    /// The highest score in the campaign; otherwise the fewest tries.
    pub(crate) best: Option<u64>,
    /// How many secrets were found in `index + 1` tries; the last possible bar takes all beyond.
    pub(crate) histogram: Vec<usize>,
}

impl Statistics {
    pub(crate) const MAX_BARS: usize = 13;

    fn new(kind: Kind) -> Self {
        let histogram = vec![0; kind.usual_tries()];
        Self { kind, played: 0, won: 0, streak: Streak::default(), best: None, histogram }
    }

    fn count(&mut self, Summary { outcome, found_in, .. }: &Summary) {
        self.played += 1;
        self.won += usize::from(outcome.is_win());
        self.streak.count(outcome.is_win());
        self.best = match *outcome {
            Outcome::Found { tries } => Some(self.best.unwrap_or(u64::MAX).min(tries as u64)),
            Outcome::Match { score, .. } => self.best.max(Some(score)),
            Outcome::Missed | Outcome::AbandonedMatch => self.best,
        };
        for bar in found_in.iter().map(|&tries| tries.clamp(1, Self::MAX_BARS)) {
            self.histogram.resize(self.histogram.len().max(bar), 0);
            self.histogram[bar - 1] += 1;
        }
    }
}

/// The figures of each kind that `player` has played, standard games before variants.
pub(crate) fn statistics(history: &History, player: &Name, day_streak: Streak) -> Vec<Statistics> {
    let mut all = BTreeMap::new();
    for record in history.of(player) {
        let kind = record.summary.kind;
        let is_a_second_try = history.result(player, record.slot()).is_some_and(|r| r != record);
        if kind.has_statistics() && !is_a_second_try {
            let figures =
                all.entry((kind.is_variant(), kind)).or_insert_with(|| Statistics::new(kind));
            figures.count(&record.summary);
            if let Kind::Daily(_) = kind {
                figures.streak = day_streak;
            }
        }
    }
    all.into_values().collect()
}
