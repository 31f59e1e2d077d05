//! Where a game came from, and the place that this gives it.

use crate::{
    challenge::{Challenge, Deal, FriendLink, SentNumber},
    games::{AnyGame, Kind},
    profile::{Id, PlayerId},
    rules::{Date, phone, puzzle},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The player asked for it.
    Free,
    /// The short phone game that a newcomer is offered.
    FirstGame,
    /// The number or the puzzle of `date`. It is `on_time` if it was begun on that day, and not
    /// later from the calendar.
    Daily {
        date: Date,
        on_time: bool,
    },
    /// The link that it was first opened from.
    Friend(FriendLink),
    Challenge(Deal),
}

impl Origin {
    /// Whether `game` can have come from here, whatever its moves.
    pub(super) fn admits(&self, game: &AnyGame) -> bool {
        match *self {
            Self::Free => true,
            Self::FirstGame => matches!(game, AnyGame::Phone(_)),
            Self::Daily { date, .. } => match game {
                AnyGame::Phone(played) => played.game.is_daily_of(date),
                AnyGame::Puzzle(played) => played.game.puzzle().id() == puzzle::Id::of_day(date),
                _ => false,
            },
            Self::Friend(ref link) => {
                matches!(game, AnyGame::Phone(played) if link.number.is_that_of(&played.game))
            }
            Self::Challenge(deal) => deal.has(game),
        }
    }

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

    pub(crate) fn deal(&self) -> Option<Deal> {
        if let Self::Challenge(deal) = *self { Some(deal) } else { None }
    }

    pub(crate) fn is_on_time(&self) -> bool {
        matches!(self, Self::Daily { on_time: true, .. })
    }
}

/// The place of one game. Each page has its own, so opening a game never replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    /// A game's own page, where one game follows another without end.
    Free(Kind),
    /// It is apart from the ordinary phone game, whose settings it must not change.
    FirstGame,
    /// The number of a day. That day's puzzle is in [`Self::Puzzle`].
    Daily(Date),
    Puzzle(puzzle::Id),
    Friend(SentNumber),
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

    /// Whether its game is set beforehand, and so is played once and then shown as it ended.
    pub(crate) fn is_played_once(self) -> bool {
        match self {
            Self::Free(_) | Self::FirstGame => false,
            Self::Daily(_) | Self::Puzzle(_) | Self::Friend(_) | Self::Challenge(..) => true,
        }
    }

    /// Whether its settings are those of whoever made its link.
    pub(crate) fn is_set_by_link(self) -> bool {
        matches!(self, Self::Friend(_) | Self::Challenge(..))
    }

    /// The number to send a friend of `game`, saved here under `id`. A day's or a class's has none.
    pub(crate) fn number_to_send(self, game: &phone::Game, id: &Id) -> Option<SentNumber> {
        match self {
            Self::Free(_) | Self::FirstGame => Some(SentNumber::drawn_in(game, id.as_str())),
            Self::Friend(number) => Some(number),
            Self::Daily(_) | Self::Puzzle(_) | Self::Challenge(..) => None,
        }
    }

    /// The day whose puzzle it holds, if any.
    pub(crate) fn puzzle_date(self) -> Option<Date> {
        if let Self::Puzzle(id) = self { id.day() } else { None }
    }

    /// The day whose number it holds, if any.
    pub(crate) fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    /// Its place in `challenge`, if it has one.
    pub(crate) fn place_in(self, challenge: Challenge) -> Option<usize> {
        let Self::Challenge(its, index) = self else { return None };
        (its == challenge).then_some(index)
    }

    /// The origin of a game that `player` opens here `today`.
    pub(super) fn origin(self, today: Date, player: PlayerId) -> Origin {
        match self {
            Self::Puzzle(id) if id.day() == Some(today) => {
                Origin::Daily { date: today, on_time: true }
            }
            Self::Free(_) | Self::Puzzle(_) => Origin::Free,
            Self::FirstGame => Origin::FirstGame,
            Self::Daily(date) => Origin::Daily { date, on_time: date == today },
            Self::Friend(number) => Origin::Friend(number.into()),
            Self::Challenge(challenge, index) => {
                Origin::Challenge(challenge.deal(index, player.into()))
            }
        }
    }

    /// Its name in storage.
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
