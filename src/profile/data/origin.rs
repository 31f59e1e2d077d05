//! Where a game's secret came from.

use super::{PlayerId, Slot};
use crate::{
    challenge::{Deal, FriendLink},
    games::AnyGame,
    rules::{Date, campaign::Match, puzzle},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The player started the game on its own page, or chose a puzzle.
    Free,
    /// The short phone game that a newcomer is offered.
    FirstGame,
    /// The number or the puzzle of a day.
    Daily {
        date: Date,
        /// Whether the game was begun on `date` itself. Only then does it count for a streak.
        on_time: bool,
    },
    /// The link from which the game was first opened.
    Friend(FriendLink),
    Challenge(Deal),
}

impl Origin {
    /// The origin of a game that `player` begins in `slot` on the date `today`.
    pub(in crate::profile) fn of_new_game(slot: Slot, today: Date, player: PlayerId) -> Self {
        match slot {
            Slot::Puzzle(id) if id.day() == Some(today) => {
                Self::Daily { date: today, on_time: true }
            }
            Slot::Free(_) | Slot::Puzzle(_) => Self::Free,
            Slot::FirstGame => Self::FirstGame,
            Slot::Daily(date) => Self::Daily { date, on_time: date == today },
            Slot::Friend(number) => Self::Friend(number.into()),
            Slot::Challenge(challenge, index) => {
                Self::Challenge(challenge.deal(index, player.into()))
            }
        }
    }

    /// Whether `game` has the settings and the secret that this origin requires. For example, a
    /// saved game that claims to be the number of 25 December must have that day's secret.
    pub(in crate::profile) fn could_give(&self, game: &AnyGame) -> bool {
        match (self, game) {
            (Self::Free, _) | (Self::FirstGame, AnyGame::Phone(_)) => true,
            (&Self::Daily { date, .. }, AnyGame::Phone(played)) => played.game.is_daily_of(date),
            (&Self::Daily { date, .. }, AnyGame::Puzzle(played)) => {
                played.game.puzzle().id() == puzzle::Id::of_day(date)
            }
            (Self::Friend(link), AnyGame::Phone(played)) => link.number.is_that_of(&played.game),
            (Self::FirstGame | Self::Daily { .. } | Self::Friend(_), _) => false,
            (Self::Challenge(deal), _) => deal.has(game),
        }
    }

    /// The slot in which `game` is played, given that it has this origin.
    pub(in crate::profile) fn slot(&self, game: &AnyGame) -> Slot {
        match (self, game) {
            (Self::Free | Self::Daily { .. }, AnyGame::Puzzle(played)) => {
                Slot::Puzzle(played.game.puzzle().id())
            }
            (Self::FirstGame, _) => Slot::FirstGame,
            (Self::Free, game) => Slot::Free(game.kind()),
            (&Self::Daily { date, .. }, _) => Slot::Daily(date),
            (Self::Friend(link), _) => Slot::Friend(link.number),
            (Self::Challenge(deal), _) => Slot::Challenge(deal.challenge(), deal.index()),
        }
    }

    /// The current match of `game`, if it is a run on the campaign's own page. The single match of
    /// a challenge is not part of a run.
    pub(super) fn match_of_run<'a>(&self, game: &'a AnyGame) -> Option<&'a Match> {
        match (self, game) {
            (Self::Free, AnyGame::Campaign(run)) => Some(run.current()),
            _ => None,
        }
    }

    pub(crate) fn deal(&self) -> Option<Deal> {
        if let Self::Challenge(deal) = *self { Some(deal) } else { None }
    }

    pub(crate) fn is_on_time(&self) -> bool {
        matches!(self, Self::Daily { on_time: true, .. })
    }

    /// A text that differs for any two games or origins. It is never stored or shown. Merges
    /// compare it as a last resort, so that every device breaks a tie the same way.
    pub(super) fn fingerprint(&self, game: &AnyGame) -> String {
        let origin = match self {
            Self::Free => String::new(),
            Self::FirstGame => "first".to_owned(),
            Self::Daily { date, on_time } => format!("{date} {on_time}"),
            Self::Friend(link) => link.to_string(),
            Self::Challenge(deal) => {
                format!("{} {} {}", deal.challenge(), deal.index(), deal.pupil().unwrap_or(0))
            }
        };
        origin + &serde_json::to_string(&game.save()).unwrap_or_default()
    }
}
