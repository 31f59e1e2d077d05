//! A game that is played for a challenge, and how it is kept.

use serde::{Deserialize, Serialize};

use crate::{
    challenge::{self, Challenge},
    games::{
        Game, Kind, Overview, Slot, Summary,
        phone::{Origin, PhoneGame},
        puzzle::PuzzleGame,
        saved::Saveable,
    },
    rules::campaign::Run,
    store::Whole,
};

/// One game of a challenge with drawn secrets: a round, or a campaign's one match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    challenge: Challenge,
    index: usize,
    game: Box<Game>,
}

impl Game {
    /// `self` as the game in place `index` of `challenge`, if it is that game.
    pub(crate) fn for_challenge(self, challenge: Challenge, index: usize) -> Option<Self> {
        if !challenge.has(index, &played(&self)?) {
            return None;
        }
        // A phone game on a chosen number already says all that the code does.
        Some(if challenge.is_chosen() {
            self
        } else {
            Round { challenge, index, game: self.into() }.into()
        })
    }

    /// The game itself, without the challenge that it was played for.
    pub(crate) fn bare(&self) -> &Self {
        if let Self::Round(round) = self { &round.game } else { self }
    }
}

/// `game` as its page keeps it.
pub(crate) fn kept(game: challenge::Game) -> Game {
    match game {
        challenge::Game::Phone(game) => PhoneGame::new(Origin::Challenge, game).into(),
        challenge::Game::Mystery(game) => game.into(),
        challenge::Game::Match(played) => Run::resume(played).into(),
        challenge::Game::Puzzle(game) => PuzzleGame::from(game).into(),
    }
}

/// `game` as a hand-in carries it, if a challenge can be played at it.
pub(crate) fn played(game: &Game) -> Option<challenge::Game> {
    match game {
        Game::Phone(phone) => {
            (phone.origin == Origin::Challenge).then(|| challenge::Game::Phone(phone.game.clone()))
        }
        Game::Mystery(game) => Some(challenge::Game::Mystery(game.clone())),
        Game::Campaign(run) => {
            run.late_moves().is_empty().then(|| challenge::Game::Match(run.current().clone()))
        }
        Game::Puzzle(puzzle) => Some(challenge::Game::Puzzle(puzzle.game.clone())),
        Game::Round(_) | Game::PhoneComputer(_) | Game::MysteryComputer(_) => None,
    }
}

impl Overview for Round {
    fn slot(&self) -> Slot {
        Slot::Challenge(self.challenge, self.index)
    }

    fn is_resumable(&self) -> bool {
        self.summary().is_none()
    }

    fn move_count(&self) -> usize {
        self.game.overview().move_count()
    }

    fn summary(&self) -> Option<Summary> {
        let kind = Kind::Challenge(self.challenge.settings());
        Some(Summary { kind, ..self.game.overview().summary()? })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Name {
    Round,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    game: Name,
    code: String,
    round: Whole,
    played: Box<Game>,
}

impl Saveable for Round {
    type Saved = Saved;

    fn save(&self) -> Saved {
        let (code, round) = (self.challenge.to_string(), Whole::of(self.index + 1));
        Saved { game: Name::Round, code, round, played: self.game.clone() }
    }

    fn replay(saved: Saved) -> Option<Self> {
        let index = saved.round.get::<usize>()?.checked_sub(1)?;
        saved.played.for_challenge(saved.code.parse().ok()?, index)?.try_into().ok()
    }
}
