//! The saved form of a puzzle. It holds the rows, so that reading a record makes no puzzle.

use serde::{Deserialize, Serialize};

use super::{
    PuzzleGame,
    sheet::{Sheet, Tiles},
};
use crate::{
    games::saved::{GIVE_UP, Saveable, words},
    rules::{
        phone::Number,
        puzzle::{Game, Grade, Id, Move, Puzzle},
    },
    store::Whole,
};

const HINT: &str = "hint";

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    grade: Whole,
    number: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<bool>,
    rows: String,
    secret: String,
    moves: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    tiles: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    proved: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reworked: Option<bool>,
}

fn write_move(played: &Move) -> String {
    match played {
        Move::Answer(answer) => answer.to_string(),
        Move::Hint => HINT.to_owned(),
        Move::GiveUp => GIVE_UP.to_owned(),
    }
}

fn read_move(word: &str) -> Option<Move> {
    Some(match word {
        HINT => Move::Hint,
        GIVE_UP => Move::GiveUp,
        answer => Move::Answer(answer.parse().ok()?),
    })
}

impl Saveable for PuzzleGame {
    type Saved = Saved;

    fn save(&self) -> Saved {
        let Self { game, sheet, is_reworked } = self;
        let puzzle = game.puzzle();
        Saved {
            grade: Whole::of(puzzle.id().grade().get()),
            number: Whole::of(puzzle.id().number()),
            hints: (!game.allows_hints()).then_some(false),
            rows: words(puzzle.rows().iter().map(|row| row.guess().to_string())),
            secret: puzzle.solution().to_string(),
            moves: words(game.moves().iter().map(write_move)),
            notes: sheet.notes.to_string(),
            tiles: sheet.tiles.text(),
            proved: sheet.proved.text(),
            reworked: is_reworked.then_some(true),
        }
    }

    fn replay(saved: Saved) -> Option<Self> {
        let id = Id::new(Grade::new(saved.grade.get()?).ok()?, saved.number.get()?).ok()?;
        let guesses = saved.rows.split_ascii_whitespace().map(|guess| guess.parse().ok());
        let guesses: Vec<Number> = guesses.collect::<Option<_>>()?;
        let puzzle = Puzzle::new(id, saved.secret.parse().ok()?, &guesses).ok()?;
        let mut game = match saved.hints {
            Some(false) => Game::without_hints(puzzle),
            Some(true) | None => Game::new(puzzle),
        };
        for word in saved.moves.split_ascii_whitespace() {
            game.play(read_move(word)?).ok()?;
        }
        let tiles = |text| Tiles::from_text(text, id.grade().length());
        let sheet = Sheet {
            notes: saved.notes.parse().ok()?,
            tiles: tiles(&saved.tiles)?,
            proved: tiles(&saved.proved)?,
        };
        let is_reworked = saved.reworked == Some(true) && game.status().is_over();
        Some(Self { game, sheet, is_reworked })
    }

    fn is_resumable(&self) -> bool {
        let is_begun = !self.game.moves().is_empty() || self.sheet != Sheet::default();
        is_begun && !self.game.status().is_over()
    }

    fn move_count(&self) -> usize {
        self.game.moves().len()
    }
}
