//! A match: its rounds, the purchases before each, and its verdict.

use std::cmp::Ordering;

use super::{Item, Level, Purchase, ROUNDS_PER_MATCH, Round, ShopError, Standing, StandingError};
use crate::rules::{Status, mystery};

/// What happens in a match. A drawn secret is a move, so that a replay needs no chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Opens a round with this secret.
    Draw(i32),
    /// Spends a try.
    Guess(i32),
    /// Buys something in the shop.
    Buy(Item),
    /// Abandons the match.
    GiveUp,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The round refused the guess or the secret.
    #[error(transparent)]
    Round(#[from] mystery::MoveError),
    /// The shop refused the purchase.
    #[error(transparent)]
    Shop(#[from] ShopError),
    /// The move belongs to another phase.
    #[error("out of turn")]
    OutOfTurn,
}

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Purchases, then the next round's secret.
    Shop,
    /// A guess.
    Playing,
    /// Nothing: the match has ended.
    Over(Verdict),
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// More than half of the rounds were won.
    Victory,
    /// Exactly half were.
    Tie,
    /// Fewer were, or the match was abandoned.
    Defeat,
}

/// A match. It can be replayed without the earlier matches of its run, because it keeps the score,
/// `n_max` and lives that it opened with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    level: Level,
    number: u32,
    opening: Standing,
    moves: Vec<Move>,
    // These could be worked out from the fields above. They are updated at each move instead.
    standing: Standing,
    rounds: Vec<Round>,
    purchases: Vec<Purchase>,
}

impl Match {
    /// The first match of a run.
    pub fn first(level: Level) -> Self {
        Self::opening_with(level, 1, Standing::default())
    }

    /// The match in place `number` of its run, from 1, where the one before ended on `opening`.
    pub fn new(level: Level, number: u32, opening: Standing) -> Result<Self, StandingError> {
        let reachable = match number {
            0 => false,
            1 => opening == Standing::default(),
            _ => !opening.has_new_life(),
        };
        if reachable { Ok(Self::opening_with(level, number, opening)) } else { Err(StandingError) }
    }

    fn opening_with(level: Level, number: u32, opening: Standing) -> Self {
        Self {
            level,
            number,
            opening,
            moves: Vec::new(),
            standing: opening,
            rounds: Vec::new(),
            purchases: Vec::new(),
        }
    }

    /// The match that comes next, if this one was played to its end.
    pub(super) fn following(&self) -> Option<Self> {
        self.is_complete()
            .then(|| Self::opening_with(self.level, self.number.saturating_add(1), self.standing))
    }

    /// Makes a move, and returns what the match then waits for.
    pub fn play(&mut self, next: Move) -> Result<Phase, MoveError> {
        match (self.phase(), next) {
            (Phase::Shop, Move::Buy(item)) => {
                let price = item.price(self.standing.n_max());
                self.standing = self.standing.after_buying(item)?;
                self.purchases.push(Purchase { item, price, before_round: self.rounds.len() });
            }
            (Phase::Shop, Move::Draw(secret)) => {
                let game = mystery::Game::new(self.standing.round_settings(self.level), secret)?;
                self.rounds.push(Round { game });
            }
            (Phase::Playing, Move::Guess(guess)) => self.guess(guess)?,
            (Phase::Shop | Phase::Playing, Move::GiveUp) if self.is_begun() => {}
            _ => return Err(MoveError::OutOfTurn),
        }
        self.moves.push(next);
        Ok(self.phase())
    }

    fn guess(&mut self, guess: i32) -> Result<(), MoveError> {
        let round = self.rounds.last_mut().ok_or(MoveError::OutOfTurn)?;
        round.game.guess(guess)?;
        if let Some(settlement) = round.settlement() {
            self.standing = self.standing.after_round(settlement);
        }
        Ok(())
    }

    /// What the match is waiting for.
    pub fn phase(&self) -> Phase {
        if self.moves.last() == Some(&Move::GiveUp) {
            Phase::Over(Verdict::Defeat)
        } else if self.is_complete() {
            Phase::Over(match (2 * self.rounds_won()).cmp(&ROUNDS_PER_MATCH) {
                Ordering::Greater => Verdict::Victory,
                Ordering::Equal => Verdict::Tie,
                Ordering::Less => Verdict::Defeat,
            })
        } else if self.rounds_played() < self.rounds.len() {
            Phase::Playing
        } else {
            Phase::Shop
        }
    }

    /// Whether a guess was made.
    pub fn is_begun(&self) -> bool {
        self.rounds.first().is_some_and(|round| !round.game.rows().is_empty())
    }

    /// Whether every round was played to its end. Only such a match has a high score.
    pub fn is_complete(&self) -> bool {
        self.rounds.len() == ROUNDS_PER_MATCH && self.rounds_played() == ROUNDS_PER_MATCH
    }

    /// How many rounds were played to their end.
    pub fn rounds_played(&self) -> usize {
        // A round is opened only once the one before has ended.
        let is_under_way = self.rounds.last().is_some_and(|round| !round.game.status().is_over());
        self.rounds.len() - usize::from(is_under_way)
    }

    /// How many rounds were won.
    pub fn rounds_won(&self) -> usize {
        self.rounds.iter().filter(|round| round.game.status() == Status::Won).count()
    }

    /// The run's level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The match's place in its run, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The standing before the first move.
    pub fn opening(&self) -> Standing {
        self.opening
    }

    /// The standing after the last move.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Every move, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every round that was opened, oldest first.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Every purchase, oldest first.
    pub fn purchases(&self) -> &[Purchase] {
        &self.purchases
    }
}
