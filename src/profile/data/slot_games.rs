//! The games in one slot.

use std::cmp::Reverse;

use super::{Mergeable, SavedGame};
use crate::sorting::sorted;

/// The different games in one slot, the one that is furthest on first.
///
/// There is usually just one. There are two when a player has begun a game on the same page on two
/// devices, and has then imported one device's file into the other.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SlotGames(Vec<SavedGame>);

impl SlotGames {
    /// Gathers `games`. Several copies of one game become one.
    pub(crate) fn new(games: Vec<SavedGame>) -> Self {
        if games.len() < 2 {
            return Self(games);
        }
        let mut different: Vec<SavedGame> = Vec::new();
        for game in games {
            match different.iter_mut().find(|kept| kept.is_copy_of(&game)) {
                Some(kept) => *kept = kept.clone().merge(game),
                None => different.push(game),
            }
        }
        // A tie is not broken by the time of the last move, or taking notes would swap the games.
        let order = |game: &SavedGame| {
            let pupil = game.origin.deal().and_then(|deal| deal.pupil());
            (Reverse(game.progress()), game.id.clone(), pupil)
        };
        Self(sorted(different, |one, other| order(one).cmp(&order(other))))
    }

    pub(crate) fn all(&self) -> &[SavedGame] {
        &self.0
    }

    pub(crate) fn into_vec(self) -> Vec<SavedGame> {
        self.0
    }
}

impl From<SavedGame> for SlotGames {
    fn from(game: SavedGame) -> Self {
        Self(vec![game])
    }
}

/// Every game is kept: a merge never ends one.
impl Mergeable for SlotGames {
    fn merge(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        Self::new(self.0)
    }
}
