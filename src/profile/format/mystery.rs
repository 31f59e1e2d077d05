//! The saved form of the mystery games.

use super::{GIVE_UP, Saveable, Saved, Word, field, number};
use crate::rules::mystery::{Answer, ComputerGame, ComputerStatus, Game, Range, Settings};

pub(super) const GAME: &str = "mystery";
const COMPUTER: &str = "mystery-computer";
const START: &str = "start";

impl Word for Answer {
    const WORDS: &[(Self, &str)] =
        &[(Self::Found, "found"), (Self::Lower, "lower"), (Self::Higher, "higher")];
}

impl Saved {
    fn with_range(self, range: Range) -> Self {
        Self { min: field(range.lowest()), max: field(range.highest()), ..self }
    }

    fn range(&self) -> Option<Range> {
        Range::new(number(self.min)?, number(self.max)?).ok()
    }
}

impl Saveable for Game {
    fn to_saved(&self) -> Saved {
        let guesses = self.rows().iter().map(|row| row.guess().to_string());
        let moves = guesses.chain(self.is_given_up().then(|| GIVE_UP.to_owned()));
        Saved {
            tries: self.settings().limit().and_then(field),
            secret: Some(self.secret().to_string()),
            ..Saved::new(GAME, moves).with_range(self.settings().range())
        }
    }

    fn from_saved(saved: &Saved) -> Option<Self> {
        let limit = saved.tries.map(usize::try_from).transpose().ok()?;
        let settings = Settings::new(saved.range()?, limit).ok()?;
        let mut game = Self::new(settings, saved.secret.as_deref()?.parse().ok()?).ok()?;
        for word in saved.moves_of(GAME)? {
            match word {
                GIVE_UP => game.give_up().ok()?,
                guess => _ = game.guess(guess.parse().ok()?).ok()?,
            }
        }
        Some(game)
    }
}

/// The proposals are left out: halving is a rule, and replays alike for ever.
impl Saveable for ComputerGame {
    fn to_saved(&self) -> Saved {
        let start = (self.status() != ComputerStatus::Setup).then_some(START);
        let moves = start.into_iter().chain(self.rows().iter().map(|row| row.answer().word()));
        Saved::new(COMPUTER, moves.map(str::to_owned)).with_range(self.range())
    }

    fn from_saved(saved: &Saved) -> Option<Self> {
        let mut game = Self::new(saved.range()?);
        for word in saved.moves_of(COMPUTER)? {
            match word {
                START => game.start().ok()?,
                answer => game.answer(Answer::from_word(answer)?).ok()?,
            };
        }
        Some(game)
    }
}
