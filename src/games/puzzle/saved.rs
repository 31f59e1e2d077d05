//! The saved form of a puzzle.
//!
//! ```json
//! {"grade":1,"number":1,"rows":"4750 5829","marks":"2020 2201","moves":"hint 8594 solution"}
//! ```
//!
//! The solution is never written, not even as the answer that won. It is deduced again from the
//! rows and their marks, which is much quicker than making the puzzle from its number.

use serde::{Deserialize, Serialize};

use super::{
    PuzzleGame, Settings,
    link::draw_id,
    sheet::{Sheet, Tiles},
};
use crate::{
    games::{
        link::{Reader, Seed, Writer},
        phone::{read_number, write_number},
        saved::{GIVE_UP, Saveable, words},
    },
    rules::{
        phone::{Clue, Mark, Number, Row},
        puzzle::{Game, Grade, Id, Move},
    },
    solver,
    store::Whole,
};

const HINT: &str = "hint";
const SOLUTION: &str = "solution";
const MARK_BITS: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    grade: Whole,
    number: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<bool>,
    rows: String,
    marks: String,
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

fn write_move(played: Move, solution: Number) -> String {
    match played {
        Move::Answer(answer) if answer == solution => SOLUTION.to_owned(),
        Move::Answer(answer) => answer.to_string(),
        Move::Hint => HINT.to_owned(),
        Move::GiveUp => GIVE_UP.to_owned(),
    }
}

fn read_move(word: &str, solution: Number) -> Option<Move> {
    Some(match word {
        SOLUTION => Move::Answer(solution),
        HINT => Move::Hint,
        GIVE_UP => Move::GiveUp,
        answer => Move::Answer(answer.parse().ok()?),
    })
}

/// A new game on the puzzle that has these `rows`, if they have one solution.
fn game_of_rows(id: Id, rows: &[Row], allows_hints: bool) -> Option<Game> {
    let puzzle = solver::puzzle_of_rows(id, rows)?;
    Some(if allows_hints { Game::new(puzzle) } else { Game::without_hints(puzzle) })
}

/// A challenge's puzzle is saved in fewer characters, as the bits of its rows and its moves.
impl PuzzleGame {
    /// Whether the rows and the moves are all that there is to save.
    pub(crate) fn has_only_moves(&self) -> bool {
        self.sheet.is_blank() && !self.is_reworked
    }

    pub(crate) fn write_rows(&self, bits: &mut Writer) {
        for row in self.game.puzzle().rows() {
            write_number(row.guess(), bits);
            for mark in row.clue().marks() {
                bits.push(mark.numeral().into(), MARK_BITS);
            }
        }
    }

    /// The puzzle that `seed` deals, before any move, made from the rows in `bits`.
    pub(crate) fn read_rows(settings: Settings, seed: Seed, bits: &mut Reader) -> Option<Self> {
        let length = settings.grade.length();
        let mut rows = Vec::new();
        for _ in 0..settings.grade.rows() {
            let guess = read_number(length, bits)?;
            let mut marks = Vec::new();
            for _ in 0..length.get() {
                marks.push(Mark::from_numeral(bits.take(MARK_BITS)? as u8)?);
            }
            rows.push(Row::new(guess, Clue::new(&marks).ok()?).ok()?);
        }
        game_of_rows(draw_id(settings.grade, seed), &rows, settings.hints).map(Self::from)
    }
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
            marks: words(puzzle.rows().iter().map(|row| row.clue().to_string())),
            moves: words(game.moves().iter().map(|&played| write_move(played, puzzle.solution()))),
            notes: sheet.notes.to_string(),
            tiles: sheet.tiles.text(),
            proved: sheet.proved.text(),
            reworked: is_reworked.then_some(true),
        }
    }

    fn replay(saved: Saved) -> Option<Self> {
        let id = Id::new(Grade::new(saved.grade.get()?).ok()?, saved.number.get()?).ok()?;
        let mut rows = Vec::new();
        let marks = saved.marks.split_ascii_whitespace();
        for (guess, clue) in saved.rows.split_ascii_whitespace().zip(marks) {
            rows.push(Row::new(guess.parse().ok()?, clue.parse().ok()?).ok()?);
        }
        let mut game = game_of_rows(id, &rows, saved.hints.unwrap_or(true))?;
        let solution = game.puzzle().solution();
        for word in saved.moves.split_ascii_whitespace() {
            game.play(read_move(word, solution)?).ok()?;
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
