//! A puzzle in a link.

use std::ops::RangeInclusive;

use super::{PuzzleGame, Settings};
use crate::{
    games::{
        link::{GIVE_UP, GUESS, Linkable, Reader, Secret, Seed, TAG_BITS, Writer, read_moves},
        phone::{read_number, write_number},
    },
    rules::{
        Chance,
        puzzle::{Game, Grade, Id, Move},
    },
    solver,
};

const HINT: u64 = 3;
const GRADE_BITS: u32 = 3;
/// A challenge's puzzles have numbers so high that no pupil has met them on the ladder.
const NUMBERS: RangeInclusive<u32> = 1_000_000..=999_999_999;

impl Linkable for PuzzleGame {
    type Settings = Settings;

    fn write_settings(Settings { grade, hints }: Settings, bits: &mut Writer) {
        bits.push(hints.into(), 1);
        bits.push(grade.get().into(), GRADE_BITS);
    }

    fn read_settings(bits: &mut Reader) -> Option<Settings> {
        let hints = bits.flag()?;
        Some(Settings { grade: Grade::new(bits.take(GRADE_BITS)? as u8).ok()?, hints })
    }

    fn deal(Settings { grade, hints }: Settings, seed: Seed) -> Self {
        let start = if hints { Game::new } else { Game::without_hints };
        start(solver::puzzle(draw_id(grade, seed))).into()
    }

    fn secrets(settings: Settings, seed: Seed) -> Vec<Secret> {
        vec![Secret::Digits(Self::deal(settings, seed).game.puzzle().solution())]
    }

    fn is_dealt_from(&self, seed: Seed) -> bool {
        let id = self.game.puzzle().id();
        id == draw_id(id.grade(), seed)
    }

    fn write_moves(&self, bits: &mut Writer) {
        for &played in self.game.moves() {
            match played {
                Move::Answer(answer) => {
                    bits.push(GUESS, TAG_BITS);
                    write_number(answer, bits);
                }
                Move::Hint => bits.push(HINT, TAG_BITS),
                Move::GiveUp => bits.push(GIVE_UP, TAG_BITS),
            }
        }
    }

    fn after_moves(mut self, _: Seed, bits: &mut Reader) -> Option<Self> {
        let length = self.game.puzzle().solution().length();
        read_moves(bits, |tag, bits| {
            let next = match tag {
                GUESS => Move::Answer(read_number(length, bits)?),
                HINT => Move::Hint,
                GIVE_UP => Move::GiveUp,
                _ => return None,
            };
            self.game.play(next).ok().map(drop)
        })?;
        Some(self)
    }
}

pub(super) fn draw_id(grade: Grade, seed: Seed) -> Id {
    let (first, last) = NUMBERS.into_inner();
    let number = first + seed.chance(0).up_to((last - first).into()) as u32;
    Id::new(grade, number).unwrap_or(Id::first_of(grade))
}
