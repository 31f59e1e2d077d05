//! The saved form of the mystery games.

use super::{Fields, GIVE_UP, Saveable, Word, Writer};
use crate::rules::mystery::{Answer, ComputerGame, ComputerStatus, Game, Range, Settings};

pub(super) const GAME: &str = "mystery";
const COMPUTER: &str = "mystery-computer";
const START: &str = "start";

impl Word for Answer {
    const WORDS: &[(Self, &str)] =
        &[(Self::Found, "found"), (Self::Lower, "lower"), (Self::Higher, "higher")];
}

fn write_range(saved: &mut Writer, range: Range) {
    saved.number("min", range.lowest());
    saved.number("max", range.highest());
}

fn read_range(saved: &Fields) -> Option<Range> {
    Range::new(saved.number("min")?, saved.number("max")?).ok()
}

impl Saveable for Game {
    fn write(&self, saved: &mut Writer) {
        saved.text("game", GAME);
        if let Some(limit) = self.settings().limit() {
            saved.number("tries", limit);
        }
        write_range(saved, self.settings().range());
        saved.text("secret", &self.secret().to_string());
        let guesses = self.rows().iter().map(|row| row.guess().to_string());
        saved.words("moves", &mut guesses.chain(self.is_given_up().then(|| GIVE_UP.to_owned())));
    }

    fn read(saved: &Fields) -> Option<Self> {
        let limit = if saved.json("tries").is_some() { Some(saved.number("tries")?) } else { None };
        let settings = Settings::new(read_range(saved)?, limit).ok()?;
        let mut game = Self::new(settings, saved.parsed("secret")?).ok()?;
        saved.replay(GAME, &mut |word| match word {
            GIVE_UP => game.give_up().ok(),
            guess => game.guess(guess.parse().ok()?).ok().map(drop),
        })?;
        Some(game)
    }
}

/// The proposals are left out: halving is a rule, and replays alike for ever.
impl Saveable for ComputerGame {
    fn write(&self, saved: &mut Writer) {
        saved.text("game", COMPUTER);
        write_range(saved, self.range());
        let start = (self.status() != ComputerStatus::Setup).then_some(START);
        let moves = start.into_iter().chain(self.rows().iter().map(|row| row.answer().word()));
        saved.words("moves", &mut moves.map(str::to_owned));
    }

    fn read(saved: &Fields) -> Option<Self> {
        let mut game = Self::new(read_range(saved)?);
        saved.replay(COMPUTER, &mut |word| match word {
            START => game.start().ok().map(drop),
            answer => game.answer(Answer::from_word(answer)?).ok().map(drop),
        })?;
        Some(game)
    }
}
