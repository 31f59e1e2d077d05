//! The saved form of a campaign match, and of the run around it.

use super::{GIVE_UP, Saveable, Saved, Word, field, number, words};
use crate::rules::campaign::{Item, Level, Match, Move, Run, Standing};

pub(super) const GAME: &str = "campaign";
const DRAW: &str = "secret:";

impl Word for Level {
    const WORDS: &[(Self, &str)] =
        &[(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];
}

impl Word for Item {
    const WORDS: &[(Self, &str)] = &[(Self::Life, "life"), (Self::Shrink, "shrink")];
}

fn write_move(played: &Move) -> String {
    match played {
        Move::Draw(secret) => format!("{DRAW}{secret}"),
        Move::Guess(guess) => guess.to_string(),
        Move::Buy(item) => item.word().to_owned(),
        Move::GiveUp => GIVE_UP.to_owned(),
    }
}

fn read_move(word: &str) -> Option<Move> {
    Some(match (word.strip_prefix(DRAW), Item::from_word(word)) {
        (Some(secret), _) => Move::Draw(secret.parse().ok()?),
        (_, Some(item)) => Move::Buy(item),
        _ if word == GIVE_UP => Move::GiveUp,
        _ => Move::Guess(word.parse().ok()?),
    })
}

fn write_match(played: &Match, late_moves: &[Move]) -> Saved {
    let opening = played.opening();
    Saved {
        match_number: field(played.number()),
        level: Some(played.level().word().to_owned()),
        opening_score: field(opening.score()),
        opening_n_max: field(opening.n_max()),
        opening_lives: Some(words(opening.lives().map(|rounds| rounds.to_string()))),
        ..Saved::new(GAME, played.moves().iter().chain(late_moves).map(write_move))
    }
}

/// The match before its first move.
fn read_opening(saved: &Saved) -> Option<Match> {
    let lives = saved.opening_lives.as_deref()?.split_ascii_whitespace();
    let lives: Vec<usize> = lives.map(|rounds| rounds.parse().ok()).collect::<Option<_>>()?;
    let opening = Standing::new(number(saved.opening_score)?, number(saved.opening_n_max)?, &lives);
    let level = Level::from_word(saved.level.as_deref()?)?;
    Match::new(level, number(saved.match_number)?, opening.ok()?).ok()
}

impl Saveable for Match {
    fn to_saved(&self) -> Saved {
        write_match(self, &[])
    }

    fn from_saved(saved: &Saved) -> Option<Self> {
        let mut played = read_opening(saved)?;
        for word in saved.moves_of(GAME)? {
            played.play(read_move(word)?).ok()?;
        }
        Some(played)
    }
}

/// A run is its current match, followed by any purchases made since that match ended.
impl Saveable for Run {
    fn to_saved(&self) -> Saved {
        write_match(self.current(), self.late_moves())
    }

    fn from_saved(saved: &Saved) -> Option<Self> {
        let mut run = Self::resume(read_opening(saved)?);
        for word in saved.moves_of(GAME)? {
            run.play(read_move(word)?).ok()?;
        }
        // A run is only ever saved with a round on the table.
        (!run.current().rounds().is_empty()).then_some(run)
    }
}
