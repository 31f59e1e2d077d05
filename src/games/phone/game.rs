//! A phone game, with where its number came from.

use crate::{
    challenge,
    games::{Kind, Notes, Overview, Slot, Summary},
    rules::{
        Date,
        phone::{Challenge, Game, Rule},
    },
};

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
pub(crate) struct PhoneGame {
    pub(crate) origin: Origin,
    pub(crate) game: Game,
    /// They are kept until the game ends.
    pub(crate) notes: Notes,
}

impl Origin {
    pub(crate) fn date(self) -> Option<Date> {
        match self {
            Self::Daily { date, .. } => Some(date),
            Self::Drawn | Self::Challenge => None,
        }
    }

    pub(crate) fn is_on_time(self) -> bool {
        matches!(self, Self::Daily { on_time: true, .. })
    }
}

impl PhoneGame {
    pub(crate) fn new(origin: Origin, game: Game) -> Self {
        Self { origin, game, notes: Notes::default() }
    }

    pub(crate) fn daily(date: Date, rule: Rule) -> Self {
        Self::new(Origin::Daily { date, on_time: false }, Game::daily(date, rule))
    }
}

impl Overview for PhoneGame {
    fn slot(&self) -> Slot {
        match self.origin {
            Origin::Drawn => Slot::Phone,
            Origin::Daily { date, .. } => Slot::Daily(date),
            Origin::Challenge => Slot::Challenge(Challenge::of(&self.game).into(), 0),
        }
    }

    fn is_resumable(&self) -> bool {
        self.game.is_under_way()
    }

    fn move_count(&self) -> usize {
        self.game.moves().len()
    }

    fn summary(&self) -> Option<Summary> {
        let settings = self.game.settings();
        let kind = match self.origin {
            Origin::Drawn => Kind::Phone(settings),
            Origin::Daily { .. } => Kind::Daily(settings.rule()),
            Origin::Challenge => Kind::Challenge(challenge::Settings::Phone(settings)),
        };
        let summary = Summary::of_secret(kind, self.game.status(), self.game.tries_used())?;
        Some(Summary { used_help: self.game.used_help(), ..summary })
    }
}
