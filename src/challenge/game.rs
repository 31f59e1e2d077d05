//! One game of a challenge, whichever its kind, and what it counts for.

use crate::rules::{
    Status,
    campaign::{Match, Phase},
    mystery, phone, puzzle,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Phone(phone::Game),
    Mystery(mystery::Game),
    Match(Match),
    Puzzle(puzzle::Game),
}

/// How the search for one secret went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) status: Status,
    pub(crate) guesses: usize,
}

impl Game {
    /// Whether a guess was made or, in a puzzle, a hint was asked for.
    pub(crate) fn is_begun(&self) -> bool {
        matches!(self, Self::Puzzle(game) if !game.moves().is_empty())
            || self.rounds().iter().any(|round| round.guesses > 0)
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Phone(game) => game.status().is_over(),
            Self::Mystery(game) => game.status().is_over(),
            Self::Match(played) => matches!(played.phase(), Phase::Over(_)),
            Self::Puzzle(game) => game.status().is_over(),
        }
    }

    /// The game's one round, or those of a match.
    pub(crate) fn rounds(&self) -> Vec<Round> {
        let of_mystery =
            |game: &mystery::Game| Round { status: game.status(), guesses: game.rows().len() };
        match self {
            Self::Phone(game) => vec![Round { status: game.status(), guesses: game.tries_used() }],
            Self::Mystery(game) => vec![of_mystery(game)],
            Self::Match(played) => {
                played.rounds().iter().map(|round| of_mystery(round.game())).collect()
            }
            Self::Puzzle(game) => {
                vec![Round { status: game.status(), guesses: game.answers().count() }]
            }
        }
    }

    fn used_help(&self) -> bool {
        match self {
            Self::Phone(game) => game.used_help(),
            Self::Puzzle(game) => game.hints_used() > 0,
            Self::Mystery(_) | Self::Match(_) => false,
        }
    }

    fn score(&self) -> Option<u64> {
        match self {
            Self::Match(played) => Some(played.standing().score()),
            Self::Phone(_) | Self::Mystery(_) | Self::Puzzle(_) => None,
        }
    }

    /// Whether a secret was found before any clue. A puzzle gives its clues from the start.
    fn has_lucky_win(&self) -> bool {
        !matches!(self, Self::Puzzle(_))
            && self.rounds().contains(&Round { status: Status::Won, guesses: 1 })
    }
}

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
    pub(crate) fn of(games: &[Game]) -> Self {
        let rounds = || games.iter().flat_map(Game::rounds);
        Self {
            won: rounds().filter(|round| round.status == Status::Won).count(),
            guesses: rounds().map(|round| round.guesses).sum(),
            score: games.iter().find_map(Game::score),
            used_help: games.iter().any(Game::used_help),
            won_at_first_guess: games.iter().any(Game::has_lucky_win),
            games_over: games.iter().filter(|game| game.is_over()).count(),
        }
    }
}
