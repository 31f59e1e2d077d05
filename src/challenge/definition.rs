//! What a challenge is, and the secrets that follow from it.

use std::ops::RangeInclusive;

use super::Game;
use crate::{
    rules::{
        Chance, SplitMix64,
        campaign::{self, Level, Match, ROUNDS_PER_MATCH},
        mystery, phone,
        puzzle::{self, Grade},
    },
    solver,
};

pub(super) const SEED_BITS: u32 = 24;
/// Far up the ladder, where no pupil has been.
const PUZZLE_NUMBERS: RangeInclusive<u32> = 1_000_000..=999_999_999;

/// Which game a challenge is played at, with that game's own settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Settings {
    Phone(phone::Settings),
    Mystery(mystery::Settings),
    Campaign(Level),
    Puzzles { grade: Grade, hints: bool },
}

impl Settings {
    /// Each game, as it is first offered.
    pub(crate) fn defaults() -> [Self; 4] {
        [
            Self::Phone(phone::Settings::default()),
            Self::Mystery(mystery::Settings::default()),
            Self::Campaign(Level::default()),
            Self::Puzzles { grade: Grade::One, hints: true },
        ]
    }

    fn of(game: &Game) -> Self {
        match game {
            Game::Phone(game) => Self::Phone(game.settings()),
            Game::Mystery(game) => Self::Mystery(game.settings()),
            Game::Match(played) => Self::Campaign(played.level()),
            Game::Puzzle(game) => {
                Self::Puzzles { grade: game.puzzle().id().grade(), hints: game.allows_hints() }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secret {
    Digits(phone::Number),
    Whole(i32),
}

/// The same games, in the same order, for whoever has its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Challenge(pub(super) Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Source {
    /// One phone number that someone typed, or has just played.
    Chosen(phone::Challenge),
    Drawn {
        settings: Settings,
        games: usize,
        seed: u64,
    },
}

impl From<phone::Challenge> for Challenge {
    fn from(challenge: phone::Challenge) -> Self {
        Self(Source::Chosen(challenge))
    }
}

impl Challenge {
    pub(crate) const ROUNDS: RangeInclusive<usize> = 1..=5;

    /// A new challenge. `rounds` is brought within [`Self::ROUNDS`]; a campaign is one match.
    pub(crate) fn draw(settings: Settings, rounds: usize, chance: &mut dyn Chance) -> Self {
        Self::seeded(settings, rounds, chance.up_to((1 << SEED_BITS) - 1))
    }

    pub(super) fn seeded(settings: Settings, rounds: usize, seed: u64) -> Self {
        let games = match settings {
            Settings::Campaign(_) => 1,
            Settings::Phone(_) | Settings::Mystery(_) | Settings::Puzzles { .. } => {
                rounds.clamp(*Self::ROUNDS.start(), *Self::ROUNDS.end())
            }
        };
        Self(Source::Drawn { settings, games, seed })
    }

    pub(crate) fn settings(self) -> Settings {
        match self.0 {
            Source::Chosen(chosen) => Settings::Phone(chosen.game().settings()),
            Source::Drawn { settings, .. } => settings,
        }
    }

    /// Whether someone chose its secret, which was not drawn.
    pub(crate) fn is_chosen(self) -> bool {
        matches!(self.0, Source::Chosen(_))
    }

    /// How many games are played: one per round, or one match.
    pub(crate) fn games(self) -> usize {
        match self.0 {
            Source::Chosen(_) => 1,
            Source::Drawn { games, .. } => games,
        }
    }

    /// How many secrets there are to find.
    pub(crate) fn rounds(self) -> usize {
        if matches!(self.settings(), Settings::Campaign(_)) {
            ROUNDS_PER_MATCH
        } else {
            self.games()
        }
    }

    /// The game in place `index`, from 0, before its first move. A puzzle takes a while to make.
    pub(crate) fn game(self, index: usize) -> Game {
        let chance = &mut self.chance(index);
        match (self.0, self.settings()) {
            (Source::Chosen(chosen), _) => Game::Phone(chosen.game()),
            (_, Settings::Phone(settings)) => Game::Phone(phone::Game::draw(settings, chance)),
            (_, Settings::Mystery(settings)) => {
                Game::Mystery(mystery::Game::draw(settings, chance))
            }
            (_, Settings::Campaign(level)) => Game::Match(Match::first(level)),
            (_, Settings::Puzzles { grade, hints }) => {
                let puzzle = solver::puzzle(draw_puzzle(grade, chance));
                let start = if hints { puzzle::Game::new } else { puzzle::Game::without_hints };
                Game::Puzzle(start(puzzle))
            }
        }
    }

    /// The same game as a player first sees it: a match has its first round open.
    pub(crate) fn opened(self, index: usize) -> Game {
        let mut game = self.game(index);
        if let Game::Match(played) = &mut game {
            // A new match waits for nothing else.
            let _ = played.play(self.next_round(played));
        }
        game
    }

    /// The move that opens the next round of this challenge's match.
    pub(super) fn next_round(self, played: &Match) -> campaign::Move {
        let range = played.standing().range();
        campaign::Move::Draw(range.draw(&mut self.chance(played.rounds().len())))
    }

    /// Whether `game` is the one in place `index`, whatever its moves. It makes no puzzle.
    pub(crate) fn has(self, index: usize, game: &Game) -> bool {
        let is_drawn_in = |round, game: &mystery::Game| {
            let settings = game.settings();
            settings.has_dodger() || game.secret() == settings.range().draw(&mut self.chance(round))
        };
        let has_its_secrets = || match game {
            Game::Phone(game) => self.game(index) == Game::Phone(phone::Challenge::of(game).game()),
            Game::Mystery(game) => is_drawn_in(index, game),
            Game::Match(played) => {
                let mut rounds = played.rounds().iter().enumerate();
                played.number() == 1 && rounds.all(|(at, round)| is_drawn_in(at, round.game()))
            }
            Game::Puzzle(game) => {
                let id = game.puzzle().id();
                id == draw_puzzle(id.grade(), &mut self.chance(index))
            }
        };
        index < self.games() && Settings::of(game) == self.settings() && has_its_secrets()
    }

    /// The secret of each round: a match's while `n_max` stays as it opens, and none for the dodger.
    pub(crate) fn secrets(self) -> Vec<Secret> {
        let secret = |round| match self.game(round) {
            Game::Phone(game) => Some(Secret::Digits(game.secret())),
            Game::Mystery(game) => {
                (!game.settings().has_dodger()).then(|| Secret::Whole(game.secret()))
            }
            Game::Match(played) => {
                Some(Secret::Whole(played.standing().range().draw(&mut self.chance(round))))
            }
            Game::Puzzle(game) => Some(Secret::Digits(game.puzzle().solution())),
        };
        (0..self.rounds()).filter_map(secret).collect()
    }

    /// What the secret of `round`, from 0, is drawn from. Each round has its own generator, so
    /// that nothing played before can shift it.
    pub(crate) fn chance(self, round: usize) -> SplitMix64 {
        let seed = match self.0 {
            Source::Chosen(_) => 0,
            Source::Drawn { seed, .. } => seed,
        };
        SplitMix64::new(seed << 8 | round as u64)
    }
}

fn draw_puzzle(grade: Grade, chance: &mut dyn Chance) -> puzzle::Id {
    let (first, last) = PUZZLE_NUMBERS.into_inner();
    let number = first + chance.up_to((last - first).into()) as u32;
    puzzle::Id::new(grade, number).unwrap_or(puzzle::Id::first_of(grade))
}
