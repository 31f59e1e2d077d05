//! The saved form of a run: its current match, then any purchases made since that match ended.
//!
//! ```json
//! {"match":2,"level":"medium","opening_score":434,"opening_n_max":144,"opening_lives":"2",
//!  "moves":"secret:5 72 5 shrink secret:54 50"}
//! ```

use serde::{Deserialize, Serialize};

use crate::{
    games::saved::{GIVE_UP, Saveable, words},
    rules::campaign::{Item, Level, Match, Move, Run, Standing},
    store::Whole,
};

const DRAW: &str = "secret:";
const LIFE: &str = "life";
const SHRINK: &str = "shrink";

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "kebab-case")]
pub(crate) enum LevelName {
    Easy,
    Medium,
    Hard,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    #[serde(rename = "match")]
    number: Whole,
    #[serde(with = "LevelName")]
    level: Level,
    opening_score: Whole,
    opening_n_max: Whole,
    opening_lives: String,
    moves: String,
}

fn write_move(played: &Move) -> String {
    match played {
        Move::Draw(secret) => format!("{DRAW}{secret}"),
        Move::Guess(guess) => guess.to_string(),
        Move::Buy(Item::Life) => LIFE.to_owned(),
        Move::Buy(Item::Shrink) => SHRINK.to_owned(),
        Move::GiveUp => GIVE_UP.to_owned(),
    }
}

fn read_move(word: &str) -> Option<Move> {
    Some(match (word, word.strip_prefix(DRAW)) {
        (_, Some(secret)) => Move::Draw(secret.parse().ok()?),
        (LIFE, _) => Move::Buy(Item::Life),
        (SHRINK, _) => Move::Buy(Item::Shrink),
        (GIVE_UP, _) => Move::GiveUp,
        (guess, _) => Move::Guess(guess.parse().ok()?),
    })
}

impl Saveable for Run {
    type Saved = Saved;

    fn save(&self) -> Saved {
        let played = self.current();
        let opening = self.current().opening();
        Saved {
            number: Whole::of(played.number()),
            level: played.level(),
            opening_score: Whole::of(opening.score()),
            opening_n_max: Whole::of(opening.n_max()),
            opening_lives: words(opening.lives().map(|rounds| rounds.to_string())),
            moves: words(played.moves().iter().chain(self.late_moves()).map(write_move)),
        }
    }

    fn replay(saved: Saved) -> Option<Self> {
        let lives = saved.opening_lives.split_ascii_whitespace().map(|rounds| rounds.parse().ok());
        let lives: Vec<usize> = lives.collect::<Option<_>>()?;
        let opening = Standing::new(saved.opening_score.get()?, saved.opening_n_max.get()?, &lives);
        let number = saved.number.get()?;
        let mut run = Self::resume(Match::new(saved.level, number, opening.ok()?).ok()?);
        for word in saved.moves.split_ascii_whitespace() {
            run.play(read_move(word)?).ok()?;
        }
        // A saved run always has a round opened, and its moves never go on into another match.
        (!run.current().rounds().is_empty() && run.current().number() == number).then_some(run)
    }

    fn is_resumable(&self) -> bool {
        true
    }

    fn move_count(&self) -> usize {
        self.current().moves().len() + self.late_moves().len()
    }
}
