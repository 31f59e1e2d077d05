//! What every game's page has in common.

use std::fmt::Debug;

use super::{AnyGame, Change, Entry};
use crate::rules::{Chance, Status};

/// All that a game's page knows. It is drawn from this alone, and changes only by [`Self::update`].
pub(crate) trait Playable: Clone + Debug + PartialEq + 'static {
    /// The part that is saved.
    type Game: Clone + PartialEq + Into<AnyGame> + TryFrom<AnyGame>;
    type Action;

    /// The state of a page that opens on `game`, or on a new game if there is none.
    fn open(game: Option<Self::Game>, start: Start, chance: &mut dyn Chance) -> Self;

    fn update(&mut self, action: Self::Action, chance: &mut dyn Chance) -> Change<Self::Game>;

    /// Another tab has played: `game` takes the place of this page's. What is typed stays.
    fn follow(&mut self, game: Self::Game);

    /// The game to save, if one has been set up.
    fn game(&self) -> Option<Self::Game>;

    /// The row being typed, for games that save it apart from the game itself.
    fn entry_mut(&mut self) -> Option<&mut Entry> {
        None
    }
}

/// What a page is told as it opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Start {
    /// Whether the secret comes from outside, like the day's number. The page then draws no other.
    pub(crate) is_given: bool,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Setup,
    Playing,
    Won,
    Lost,
    Contradiction,
    Shop,
    MatchOver,
}

impl Stage {
    /// Whether the game has ended.
    pub(crate) fn is_an_end(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Contradiction | Self::MatchOver)
    }
}

impl From<Status> for Stage {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}
