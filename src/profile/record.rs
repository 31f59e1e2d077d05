//! A game with who plays it: a sitting while it lasts, a record once it is over.

use crate::rules::{
    Date, Name, Status,
    campaign::{Match, Phase, Verdict},
    mystery,
    phone::{self, Challenge},
};

/// Milliseconds since 1970, in UTC.
pub(crate) type Instant = u64;

/// What tells one game from every other, on any device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Id(String);

impl Id {
    const MAX_CHARACTERS: usize = 64;

    pub(super) fn new(now: Instant, salt: u64) -> Self {
        Self(format!("{now:x}{:08x}", salt >> 32))
    }

    pub(super) fn parse(text: String) -> Option<Self> {
        (text.chars().count() <= Self::MAX_CHARACTERS).then_some(Self(text))
    }

    /// The id of a match of this run: the same in every tab, so that it is recorded once.
    pub(super) fn of_match(&self, number: u32) -> Self {
        let suffix = format!("-{number}");
        let run = self.0.chars().take(Self::MAX_CHARACTERS - suffix.len());
        Self(run.chain(suffix.chars()).collect())
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

/// A game that a page shows. It has its id from the start, so it cannot be recorded twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sitting<G> {
    pub(super) id: Id,
    pub(crate) player: Name,
    pub(crate) game: G,
}

/// Where a phone game's secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Drawn,
    /// `on_time`: begun on its own date, and not from the archive.
    Daily {
        date: Date,
        on_time: bool,
    },
    Challenge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PhonePlay {
    pub(crate) origin: Origin,
    pub(crate) game: phone::Game,
}

impl PhonePlay {
    pub(crate) fn date(&self) -> Option<Date> {
        match self.origin {
            Origin::Daily { date, .. } => Some(date),
            _ => None,
        }
    }

    pub(crate) fn is_on_time(&self) -> bool {
        matches!(self.origin, Origin::Daily { on_time: true, .. })
    }

    pub(crate) fn challenge(&self) -> Option<Challenge> {
        (self.origin == Origin::Challenge).then(|| Challenge::of(&self.game))
    }
}

/// What a record is of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Phone(PhonePlay),
    Mystery(mystery::Game),
    Match { run: Id, played: Match },
}

/// How a recorded game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found { tries: usize },
    Missed,
    Match { verdict: Verdict, score: u64 },
}

impl Outcome {
    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Found { .. } | Self::Match { verdict: Verdict::Victory, .. })
    }
}

impl Play {
    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Phone(play) => play.game.status().is_over(),
            Self::Mystery(game) => game.status().is_over(),
            Self::Match { played, .. } => matches!(played.phase(), Phase::Over(_)),
        }
    }
}

/// A finished game or match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(super) id: Id,
    pub(crate) player: Name,
    pub(crate) ended: Instant,
    pub(crate) play: Play,
}

impl Record {
    pub(crate) fn outcome(&self) -> Outcome {
        let (status, tries) = match &self.play {
            Play::Phone(play) => (play.game.status(), play.game.tries_used()),
            Play::Mystery(game) => (game.status(), game.rows().len()),
            Play::Match { played, .. } => {
                let verdict = match played.phase() {
                    Phase::Over(verdict) => verdict,
                    _ => Verdict::Defeat,
                };
                return Outcome::Match { verdict, score: played.standing().score() };
            }
        };
        if status == Status::Won { Outcome::Found { tries } } else { Outcome::Missed }
    }

    pub(crate) fn phone(&self) -> Option<&PhonePlay> {
        match &self.play {
            Play::Phone(play) => Some(play),
            _ => None,
        }
    }

    pub(crate) fn date(&self) -> Option<Date> {
        self.phone()?.date()
    }

    pub(crate) fn challenge(&self) -> Option<Challenge> {
        self.phone()?.challenge()
    }

    pub(crate) fn is_abandoned_match(&self) -> bool {
        self.run_and_match().is_some_and(|(_, played)| !played.is_complete())
    }

    pub(super) fn run_and_match(&self) -> Option<(&Id, &Match)> {
        match &self.play {
            Play::Match { run, played } => Some((run, played)),
            _ => None,
        }
    }
}
