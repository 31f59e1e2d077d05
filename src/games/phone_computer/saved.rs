//! The saved form of a game in which the computer guesses a phone number.
//!
//! ```json
//! {"rule":"counted","digits":4,"moves":"0123:1020 0245"}
//! ```

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        phone::RuleName,
        saved::{Saveable, words},
    },
    rules::phone::{ComputerGame, ComputerStatus, Length, Rule},
    store::Whole,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    #[serde(with = "RuleName")]
    rule: Rule,
    digits: Whole,
    /// Each is `proposal:marks`, or a last `proposal` that awaits its marks.
    moves: String,
}

impl Saveable for ComputerGame {
    type Saved = Saved;

    fn save(&self) -> Saved {
        let rows = self.rows().iter().map(|row| format!("{}:{}", row.guess(), row.clue()));
        let mut moves: Vec<_> = rows.collect();
        if let ComputerStatus::Asking(proposal) = self.status() {
            moves.push(proposal.to_string());
        }
        Saved { rule: self.rule(), digits: Whole::of(self.length().get()), moves: words(moves) }
    }

    fn replay(saved: Saved) -> Option<Self> {
        let mut game = Self::new(saved.rule, Length::new(saved.digits.get()?).ok()?);
        for word in saved.moves.split_ascii_whitespace() {
            let mut parts = word.split(':');
            game.propose(parts.next()?.parse().ok()?).ok()?;
            for marks in parts {
                game.answer(marks.parse().ok()?).ok()?;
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
