//! The places where a player can have a game.

use super::Id;
use crate::{
    challenge::{Challenge, FriendLink, SentNumber},
    games::Kind,
    rules::{Date, phone, puzzle},
};

/// The place of one game. Each page has its own slot, so opening a game never replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    /// A game's own page, where a new game can be started at any time.
    Free(Kind),
    /// The short game that a newcomer is offered. It has its own slot so that it does not change
    /// the settings of the ordinary phone game.
    FirstGame,
    /// The number of a day. That day's puzzle is in [`Self::Puzzle`].
    Daily(Date),
    Puzzle(puzzle::Id),
    Friend(SentNumber),
    /// One game of a challenge, with its index from 0.
    Challenge(Challenge, usize),
}

impl Slot {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Free(kind) => kind,
            Self::FirstGame | Self::Daily(_) | Self::Friend(_) => Kind::Phone,
            Self::Puzzle(_) => Kind::Puzzle,
            Self::Challenge(challenge, _) => challenge.settings().kind(),
        }
    }

    /// Whether the slot has one fixed secret. A player then gets one attempt, and from then on the
    /// page shows how that game ended.
    pub(crate) fn is_played_once(self) -> bool {
        match self {
            Self::Free(_) | Self::FirstGame => false,
            Self::Daily(_) | Self::Puzzle(_) | Self::Friend(_) | Self::Challenge(..) => true,
        }
    }

    /// Whether the game's settings were chosen by whoever made the link to it.
    pub(crate) fn is_set_by_link(self) -> bool {
        matches!(self, Self::Friend(_) | Self::Challenge(..))
    }

    /// What to put in a link that sends `game`, saved in this slot under `id`, to a friend. Returns
    /// `None` for a puzzle, the number of the day or a challenge's game, which cannot be sent.
    pub(crate) fn number_to_send(self, game: &phone::Game, id: &Id) -> Option<SentNumber> {
        match self {
            Self::Free(_) | Self::FirstGame => Some(SentNumber::drawn_in(game, id.as_str())),
            Self::Friend(number) => Some(number),
            Self::Daily(_) | Self::Puzzle(_) | Self::Challenge(..) => None,
        }
    }

    /// The day whose puzzle this slot holds, if any.
    pub(crate) fn puzzle_date(self) -> Option<Date> {
        if let Self::Puzzle(id) = self { id.day() } else { None }
    }

    /// The day whose number this slot holds, if any.
    pub(crate) fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    /// Whether this is one of the games of `challenge`.
    pub(crate) fn is_in(self, challenge: Challenge) -> bool {
        matches!(self, Self::Challenge(code, _) if code == challenge)
    }

    /// A text that no other slot has, such as `phone`, `2026-12-25` or `puzzle-3-17`. It must never
    /// change: storage keys and the ids of handed-in games are made from it.
    pub(in crate::profile) fn name(self) -> String {
        match self {
            Self::Free(kind) => kind.path().replace('/', "-"),
            Self::FirstGame => "first-game".to_owned(),
            Self::Daily(date) => date.to_string(),
            Self::Puzzle(id) => format!("puzzle-{}-{}", id.grade().get(), id.number()),
            Self::Friend(number) => format!("friend-{}", FriendLink::from(number)),
            Self::Challenge(code, 0) => code.to_string(),
            Self::Challenge(code, index) => format!("{code}-{}", index + 1),
        }
    }
}
