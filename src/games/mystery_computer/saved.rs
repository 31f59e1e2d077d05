//! The saved form of a game in which the computer guesses a number.
//!
//! ```json
//! {"min":1,"max":100,"moves":"start lower higher found"}
//! ```

use serde::{Deserialize, Serialize};

use crate::{
    games::saved::{Saveable, words},
    rules::mystery::{Answer, ComputerGame, ComputerStatus, Range},
    store::Whole,
};

const START: &str = "start";

/// The computer's proposals are not saved. It always halves the range, so a replay finds them again.
#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    min: Whole,
    max: Whole,
    moves: String,
}

fn word(answer: Answer) -> &'static str {
    match answer {
        Answer::Found => "found",
        Answer::Lower => "lower",
        Answer::Higher => "higher",
    }
}

impl Saveable for ComputerGame {
    type Saved = Saved;

    fn save(&self) -> Saved {
        let start = (self.status() != ComputerStatus::Setup).then_some(START);
        let answers = self.rows().iter().map(|row| word(row.answer()));
        Saved {
            min: Whole::of(self.range().lowest()),
            max: Whole::of(self.range().highest()),
            moves: words(start.into_iter().chain(answers).map(str::to_owned)),
        }
    }

    fn replay(saved: Saved) -> Option<Self> {
        let mut game = Self::new(Range::new(saved.min.get()?, saved.max.get()?).ok()?);
        for played in saved.moves.split_ascii_whitespace() {
            let mut answers = [Answer::Found, Answer::Lower, Answer::Higher].into_iter();
            match played {
                START => game.start().ok()?,
                _ => game.answer(answers.find(|&answer| word(answer) == played)?).ok()?,
            };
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
