//! A game's moves as bits. Reading plays each one, so an impossible game cannot get in.
//!
//! A move is a tag, then its number if it has one. Secrets follow from the challenge.

use super::{
    Challenge, Game,
    bits::{Reader, Writer, width_for},
};
use crate::rules::{
    campaign::{self, Item, Match},
    mystery::{self, Range},
    phone::{self, Length, Number},
    puzzle,
};

const TAG_BITS: u32 = 3;
const END: u64 = 0;
const GUESS: u64 = 1;
const GIVE_UP: u64 = 2;
// The other tags are each game's own.
const HINT: u64 = 3;
const SUGGESTION: u64 = 4;
const GUESS_AS_SUGGESTED: u64 = 5;
const PENCIL: u64 = 6;
const OPEN_ROUND: u64 = 3;
const LIFE: u64 = 4;
const SHRINK: u64 = 5;

pub(super) fn write(game: &Game, bits: &mut Writer) {
    match game {
        Game::Phone(game) => write_phone(game, bits),
        Game::Mystery(game) => write_mystery(game, bits),
        Game::Match(played) => write_match(played, bits),
        Game::Puzzle(game) => write_puzzle(game, bits),
    }
    bits.push(END, TAG_BITS);
}

/// A game of `challenge`, after the moves in `bits`.
pub(super) fn replay(mut game: Game, challenge: Challenge, bits: &mut Reader) -> Option<Game> {
    loop {
        match (bits.take(TAG_BITS)?, &mut game) {
            (END, _) => return Some(game),
            (tag, Game::Phone(game)) => play_phone(game, tag, bits)?,
            (tag, Game::Mystery(game)) => play_mystery(game, tag, bits)?,
            (tag, Game::Match(played)) => play_match(played, challenge, tag, bits)?,
            (tag, Game::Puzzle(game)) => play_puzzle(game, tag, bits)?,
        }
    }
}

fn write_phone(game: &phone::Game, bits: &mut Writer) {
    let mut suggested = None;
    for &played in game.moves() {
        let (tag, number) = match played {
            phone::Move::Guess(guess) if suggested.take() == Some(guess) => {
                (GUESS_AS_SUGGESTED, None)
            }
            phone::Move::Guess(guess) => (GUESS, Some(guess)),
            phone::Move::Suggestion(guess) => (SUGGESTION, Some(*suggested.insert(guess))),
            phone::Move::Fact => (HINT, None),
            phone::Move::Pencil => (PENCIL, None),
            phone::Move::GiveUp => (GIVE_UP, None),
        };
        bits.push(tag, TAG_BITS);
        if let Some(number) = number {
            write_number(number, bits);
        }
    }
}

fn play_phone(game: &mut phone::Game, tag: u64, bits: &mut Reader) -> Option<()> {
    let length = game.settings().length();
    let next = match tag {
        GUESS => phone::Move::Guess(read_number(length, bits)?),
        GUESS_AS_SUGGESTED => phone::Move::Guess(game.suggestion()?),
        SUGGESTION => phone::Move::Suggestion(read_number(length, bits)?),
        HINT => phone::Move::Fact,
        PENCIL => phone::Move::Pencil,
        GIVE_UP => phone::Move::GiveUp,
        _ => return None,
    };
    game.play(next).ok().map(drop)
}

fn write_mystery(game: &mystery::Game, bits: &mut Writer) {
    for row in game.rows() {
        write_guess(row.guess(), game.settings().range(), bits);
    }
    if game.is_given_up() {
        bits.push(GIVE_UP, TAG_BITS);
    }
}

fn play_mystery(game: &mut mystery::Game, tag: u64, bits: &mut Reader) -> Option<()> {
    match tag {
        GUESS => game.guess(read_guess(game.settings().range(), bits)?).ok().map(drop),
        GIVE_UP => game.give_up().ok(),
        _ => None,
    }
}

fn write_match(played: &Match, bits: &mut Writer) {
    let mut ranges = played.rounds().iter().map(|round| round.game().settings().range());
    let mut range = Range::default();
    for &next in played.moves() {
        match next {
            campaign::Move::Draw(_) => {
                range = ranges.next().unwrap_or(range);
                bits.push(OPEN_ROUND, TAG_BITS);
            }
            campaign::Move::Guess(guess) => write_guess(guess, range, bits),
            campaign::Move::Buy(Item::Life) => bits.push(LIFE, TAG_BITS),
            campaign::Move::Buy(Item::Shrink) => bits.push(SHRINK, TAG_BITS),
            campaign::Move::GiveUp => bits.push(GIVE_UP, TAG_BITS),
        }
    }
}

fn play_match(played: &mut Match, challenge: Challenge, tag: u64, bits: &mut Reader) -> Option<()> {
    let next = match tag {
        OPEN_ROUND => challenge.next_round(played),
        GUESS => campaign::Move::Guess(read_guess(played.standing().range(), bits)?),
        LIFE => campaign::Move::Buy(Item::Life),
        SHRINK => campaign::Move::Buy(Item::Shrink),
        GIVE_UP => campaign::Move::GiveUp,
        _ => return None,
    };
    played.play(next).ok().map(drop)
}

fn write_puzzle(game: &puzzle::Game, bits: &mut Writer) {
    for &played in game.moves() {
        match played {
            puzzle::Move::Answer(answer) => {
                bits.push(GUESS, TAG_BITS);
                write_number(answer, bits);
            }
            puzzle::Move::Hint => bits.push(HINT, TAG_BITS),
            puzzle::Move::GiveUp => bits.push(GIVE_UP, TAG_BITS),
        }
    }
}

fn play_puzzle(game: &mut puzzle::Game, tag: u64, bits: &mut Reader) -> Option<()> {
    let next = match tag {
        GUESS => puzzle::Move::Answer(read_number(game.puzzle().solution().length(), bits)?),
        HINT => puzzle::Move::Hint,
        GIVE_UP => puzzle::Move::GiveUp,
        _ => return None,
    };
    game.play(next).ok().map(drop)
}

fn write_number(number: Number, bits: &mut Writer) {
    let value = number.digits().iter().fold(0, |value, &digit| value * 10 + u64::from(digit));
    bits.push(value, width_for(number.length().numbers()));
}

fn read_number(length: Length, bits: &mut Reader) -> Option<Number> {
    let value = bits.take(width_for(length.numbers())).filter(|&value| value < length.numbers())?;
    let digit_at = |place| value / 10_u64.pow((length.get() - 1 - place) as u32) % 10;
    Some(Number::from_fn(length, |place| digit_at(place) as u8))
}

fn write_guess(guess: i32, range: Range, bits: &mut Writer) {
    bits.push(GUESS, TAG_BITS);
    bits.push(guess.abs_diff(range.lowest()).into(), width_for(range.count().into()));
}

fn read_guess(range: Range, bits: &mut Reader) -> Option<i32> {
    range.lowest().checked_add_unsigned(bits.take(width_for(range.count().into()))? as u32)
}
