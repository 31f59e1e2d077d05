//! What every game's page has in common.

use std::fmt::Debug;

use super::{AnyGame, Entry};
use crate::rules::{Chance, Status};

/// All that a game's page knows. It is drawn from this alone, and changes only by [`Self::update`].
pub(crate) trait Playable: Clone + Debug + PartialEq + 'static {
    /// The part that is saved.
    type Game: Clone + PartialEq + Into<AnyGame> + TryFrom<AnyGame>;
    type Action;

    /// The page on `game`, or on a new one.
    fn open(game: Option<Self::Game>, start: Start, chance: &mut dyn Chance) -> Self;

    fn update(&mut self, action: Self::Action, chance: &mut dyn Chance) -> Change<Self::Game>;

    /// Another tab has played: `game` takes the place of this page's. What is typed stays.
    fn follow(&mut self, game: Self::Game);

    /// The game to save, if one has been set up.
    fn game(&self) -> Option<Self::Game>;

    /// The entry, where what is typed is no part of the game and is kept beside it.
    fn entry_mut(&mut self) -> Option<&mut Entry> {
        None
    }
}

/// What a page is told as it opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Start {
    /// Whether the secret was handed to it, as a day's is, so that it has no other to draw.
    pub(crate) is_given: bool,
    pub(crate) wants_pencil: bool,
}

/// What an action did to the saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) enum Change<Game> {
    None,
    Moved,
    /// Another game, or none, has taken its place. One that was under way is given up.
    Replaced {
        given_up: Option<Game>,
    },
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
    /// Whether starting again is the way on, rather than a way out.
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
