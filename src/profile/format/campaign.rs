//! The saved form of a campaign match, and of the run around it.

use super::{Fields, GIVE_UP, Saveable, Word, Writer};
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

fn write_match(saved: &mut Writer, played: &Match, late_moves: &[Move]) {
    let opening = played.opening();
    saved.text("game", GAME);
    saved.number("match", played.number());
    saved.text("level", played.level().word());
    saved.number("opening_score", opening.score());
    saved.number("opening_n_max", opening.n_max());
    saved.words("opening_lives", &mut opening.lives().map(|rounds| rounds.to_string()));
    saved.words("moves", &mut played.moves().iter().chain(late_moves).map(write_move));
}

/// The match before its first move.
fn read_opening(saved: &Fields) -> Option<Match> {
    let lives = saved.text("opening_lives")?;
    let lives = lives.split_ascii_whitespace().map(|rounds| rounds.parse().ok());
    let lives: Vec<usize> = lives.collect::<Option<_>>()?;
    let opening =
        Standing::new(saved.number("opening_score")?, saved.number("opening_n_max")?, &lives);
    Match::new(saved.word("level")?, saved.number("match")?, opening.ok()?).ok()
}

impl Saveable for Match {
    fn write(&self, saved: &mut Writer) {
        write_match(saved, self, &[]);
    }

    fn read(saved: &Fields) -> Option<Self> {
        let mut played = read_opening(saved)?;
        saved.replay(GAME, &mut |word| played.play(read_move(word)?).ok().map(drop))?;
        Some(played)
    }
}

/// A run is its current match, followed by any purchases made since that match ended.
impl Saveable for Run {
    fn write(&self, saved: &mut Writer) {
        write_match(saved, self.current(), self.late_moves());
    }

    fn read(saved: &Fields) -> Option<Self> {
        let mut run = Self::resume(read_opening(saved)?);
        saved.replay(GAME, &mut |word| run.play(read_move(word)?).ok().map(drop))?;
        // A run is only ever saved with a round on the table.
        (!run.current().rounds().is_empty()).then_some(run)
    }
}
