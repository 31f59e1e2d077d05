//! The games that ended without leaving a record.

use super::{Id, Mergeable, PlayerId};
use crate::sorting::sorted;

/// The ids of runs that were quit, and of finished games in which the computer guessed, each with
/// its player's id. Without them, importing an old backup would put those games under way again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Endings(Vec<(PlayerId, Id)>);

impl Endings {
    pub(crate) fn new(games: Vec<(PlayerId, Id)>) -> Self {
        let mut games = sorted(games, Ord::cmp);
        games.dedup();
        Self(games)
    }

    /// The games in order: by player, then by id.
    pub(crate) fn all(&self) -> &[(PlayerId, Id)] {
        &self.0
    }

    pub(crate) fn contains(&self, id: &Id) -> bool {
        self.0.iter().any(|(_, ended)| ended == id)
    }

    /// Keeps only the games of the players for whom `is_kept` is true.
    pub(crate) fn retain_players(&mut self, is_kept: impl Fn(PlayerId) -> bool) {
        self.0.retain(|&(player, _)| is_kept(player));
    }

    /// Splits the games into groups whose ids have the same [period](Id::period).
    pub(crate) fn split_by_period(&self) -> Vec<Self> {
        let games = sorted(self.0.clone(), |(_, one), (_, other)| one.period().cmp(other.period()));
        let periods = games.chunk_by(|(_, one), (_, other)| one.period() == other.period());
        periods.map(|games| Self(games.to_vec())).collect()
    }
}

/// A game that has ended on either device has ended.
impl Mergeable for Endings {
    fn merge(self, other: Self) -> Self {
        Self::new([self.0, other.0].concat())
    }
}
