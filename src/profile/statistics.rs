//! A player's figures for each kind of game, derived from the records.

use super::{History, Origin, Outcome, Play, Record, Streak};
use crate::rules::{
    Date, Name, Status,
    campaign::Level,
    mystery,
    phone::{self, Rule},
};

/// Games that can be compared: the same game with the same settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Category {
    Daily(Rule),
    Phone(phone::Settings),
    Mystery(mystery::Settings),
    Campaign(Level),
}

impl Category {
    /// A challenge has none: whoever set it chose the number.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        match &record.play {
            Play::Phone(play) => match play.origin {
                Origin::Drawn => Some(Self::Phone(play.game.settings())),
                Origin::Daily { .. } => Some(Self::Daily(play.game.settings().rule())),
                Origin::Challenge => None,
            },
            Play::Mystery(game) => Some(Self::Mystery(game.settings())),
            Play::Match { played, .. } => Some(Self::Campaign(played.level())),
        }
    }

    /// Standard games come before variants.
    fn rank(self) -> (bool, Self) {
        let is_variant = match self {
            Self::Phone(settings) => !settings.is_standard(),
            Self::Mystery(settings) => settings != mystery::Settings::default(),
            Self::Daily(_) | Self::Campaign(_) => false,
        };
        (is_variant, self)
    }

    /// How many bars a histogram shows even when they are empty.
    fn usual_tries(self) -> usize {
        match self {
            Self::Daily(_) => phone::Settings::default().tries(),
            Self::Phone(settings) => settings.tries(),
            Self::Mystery(settings) => settings.limit().unwrap_or(usize::MAX).min(7),
            Self::Campaign(level) => level.tries(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub(crate) category: Category,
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

    fn new(category: Category) -> Self {
        let histogram = vec![0; category.usual_tries()];
        Self { category, played: 0, won: 0, streak: Streak::default(), best: None, histogram }
    }

    fn count(&mut self, record: &Record) {
        let outcome = record.outcome();
        self.played += 1;
        self.won += usize::from(outcome.is_win());
        self.streak.count(outcome.is_win());
        if let Outcome::Found { tries } = outcome {
            self.count_tries(tries);
            self.best = Some(self.best.unwrap_or(u64::MAX).min(tries as u64));
        }
        if let Some((_, played)) = record.run_and_match() {
            for round in played.rounds().iter().filter(|r| r.game().status() == Status::Won) {
                self.count_tries(round.game().rows().len());
            }
            self.best = self.best.max(played.is_complete().then(|| played.standing().score()));
        }
    }

    fn count_tries(&mut self, tries: usize) {
        let bar = tries.clamp(1, Self::MAX_BARS);
        self.histogram.resize(self.histogram.len().max(bar), 0);
        self.histogram[bar - 1] += 1;
    }
}

impl History {
    /// The figures of each category that `player` has played.
    pub(crate) fn statistics(&self, player: &Name, today: Date) -> Vec<Statistics> {
        let dailies = self.dailies(player);
        let others = self.of(player).filter(|record| record.date().is_none());
        let mut all: Vec<Statistics> = Vec::new();
        for record in dailies.iter().chain(others) {
            let Some(category) = Category::of(record) else { continue };
            let found = all.binary_search_by_key(&category.rank(), |s| s.category.rank());
            let index = found.unwrap_or_else(|index| {
                all.insert(index, Statistics::new(category));
                index
            });
            all[index].count(record);
        }
        for daily in all.iter_mut().filter(|s| matches!(s.category, Category::Daily(_))) {
            daily.streak = self.day_streak(player, today);
        }
        all
    }
}
