//! A player's figures for each kind of game, derived from the records.

use super::{History, Instant, PlayerId};
use crate::games::{Kind, Outcome, Summary};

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
    /// Without a hint or pencil marks.
    pub(crate) won: usize,
    pub(crate) won_with_help: usize,
    pub(crate) streak: Streak,
    /// The highest score in the campaign; otherwise the fewest tries without help.
    pub(crate) best: Option<u64>,
    /// How many secrets were found in `index + 1` tries; the last possible bar takes all beyond.
    pub(crate) histogram: Vec<usize>,
}

impl Statistics {
    pub(crate) const MAX_BARS: usize = 13;

    fn new(kind: Kind) -> Self {
        let histogram = vec![0; kind.usual_tries()];
        Self {
            kind,
            played: 0,
            won: 0,
            won_with_help: 0,
            streak: Streak::default(),
            best: None,
            histogram,
        }
    }

    fn count(&mut self, Summary { outcome, found_in, used_help, .. }: &Summary) {
        self.played += 1;
        let wins = if *used_help { &mut self.won_with_help } else { &mut self.won };
        *wins += usize::from(outcome.is_win());
        self.streak.count(outcome.is_win());
        self.best = match *outcome {
            _ if *used_help => self.best,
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

/// The kinds of game that `player` has on record, the last played first. A record that ends
/// after `now`, from a clock that was set ahead, does not stay the last for ever.
pub(crate) fn kinds_played(history: &History, player: PlayerId, now: Instant) -> Vec<Kind> {
    /// Each range of the mystery number is a kind, so there is no end to them.
    const MAX_KINDS: usize = 50;
    let mut kinds = Vec::new();
    let (past, to_come): (Vec<_>, Vec<_>) =
        history.of(player).rev().partition(|record| record.ended <= now);
    for kind in past.into_iter().chain(to_come).map(|record| record.summary.kind) {
        if kinds.len() < MAX_KINDS && kind.has_statistics() && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

pub(crate) fn statistics(history: &History, player: PlayerId, kind: Kind) -> Statistics {
    let mut figures = Statistics::new(kind);
    let records = history.of(player).filter(|record| record.summary.kind == kind);
    records
        .filter(|record| history.counts(record))
        .for_each(|record| figures.count(&record.summary));
    figures
}
