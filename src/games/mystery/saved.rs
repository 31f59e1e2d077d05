//! The saved form of a mystery game.
//!
//! ```json
//! {"tries":7,"min":1,"max":100,"secret":"37","moves":"50 25 37"}
//! ```

use serde::{Deserialize, Serialize};

use crate::{
    games::saved::{GIVE_UP, Saveable, words},
    rules::mystery::{Game, Range, Settings},
    store::Whole,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    #[serde(skip_serializing_if = "Option::is_none")]
    tries: Option<Whole>,
    min: Whole,
    max: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    dodger: Option<bool>,
    secret: String,
    moves: String,
}

impl Saveable for Game {
    type Saved = Saved;

    fn save(&self) -> Saved {
        let range = self.settings().range();
        let guesses = self.rows().iter().map(|row| row.guess().to_string());
        Saved {
            tries: self.settings().limit().map(Whole::of),
            min: Whole::of(range.lowest()),
            max: Whole::of(range.highest()),
            dodger: self.settings().has_dodger().then_some(true),
            secret: self.secret().to_string(),
            moves: words(guesses.chain(self.is_given_up().then(|| GIVE_UP.to_owned()))),
        }
    }

    fn replay(saved: Saved) -> Option<Self> {
        let range = Range::new(saved.min.get()?, saved.max.get()?).ok()?;
        let limit = match saved.tries {
            Some(tries) => Some(tries.get()?),
            None => None,
        };
        let mut settings = Settings::new(range, limit).ok()?;
        if saved.dodger == Some(true) {
            settings = settings.with_dodger().ok()?;
        }
        let mut game = Self::new(settings, saved.secret.parse().ok()?).ok()?;
        for word in saved.moves.split_ascii_whitespace() {
            match word {
                GIVE_UP => game.give_up().ok()?,
                guess => {
                    game.guess(guess.parse().ok()?).ok()?;
                }
            }
        }
        Some(game)
    }

    fn is_resumable(&self) -> bool {
        self.is_under_way()
    }

    fn move_count(&self) -> usize {
        self.rows().len()
    }
}
