//! The figures of one pupil's row.

use crate::games::{Kind, Summary};

/// What one player's games add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) won: usize,
    pub(crate) guesses: usize,
    /// A campaign's.
    pub(crate) score: Option<u64>,
    pub(crate) used_help: bool,
    pub(crate) won_at_first_guess: bool,
    pub(crate) games_over: usize,
}

impl Tally {
    pub(crate) fn of(games: &[Summary]) -> Self {
        // A puzzle gives its clues from the start, so its first answer owes nothing to luck.
        let is_lucky = |game: &Summary| {
            game.settings.kind() != Kind::Puzzle && game.found_in().any(|tries| tries == 1)
        };
        Self {
            won: games.iter().flat_map(Summary::found_in).count(),
            guesses: games.iter().map(Summary::guesses).sum(),
            score: games.iter().find_map(|game| game.score),
            used_help: games.iter().any(|game| game.used_help),
            won_at_first_guess: games.iter().any(is_lucky),
            games_over: games.iter().filter(|game| game.is_over()).count(),
        }
    }
}
