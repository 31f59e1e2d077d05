//! A run's first match in a link.

use crate::{
    games::{
        link::{
            GIVE_UP, GUESS, Linkable, Reader, Secret, Seed, TAG_BITS, VALUE_BITS, Writer,
            read_moves,
        },
        mystery::{read_guess, write_guess},
    },
    rules::{
        campaign::{Item, Level, Match, Move, ROUNDS_PER_MATCH, Run},
        mystery::Range,
    },
};

const OPEN_ROUND: u64 = 3;
const LIFE: u64 = 4;
const SHRINK: u64 = 5;
const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

impl Linkable for Run {
    type Settings = Level;

    const ROUNDS: usize = ROUNDS_PER_MATCH;

    fn write_settings(level: Level, bits: &mut Writer) {
        bits.push(LEVELS.iter().take_while(|&&easier| easier != level).count() as u64, VALUE_BITS);
    }

    fn read_settings(bits: &mut Reader) -> Option<Level> {
        LEVELS.get(bits.take(VALUE_BITS)? as usize).copied()
    }

    fn deal(level: Level, seed: Seed) -> Self {
        let mut run = Self::new(level);
        // This cannot be refused: a new run is waiting for its first secret.
        let _ = run.next_round(&mut seed.chance(0));
        run
    }

    /// The secrets of a player whose `n_max` never changes. A lost round or a shrink changes the rest.
    fn secrets(level: Level, seed: Seed) -> Vec<Secret> {
        let range = Self::new(level).standing().range();
        (0..Self::ROUNDS).map(|round| Secret::Whole(range.draw(&mut seed.chance(round)))).collect()
    }

    fn is_dealt_from(&self, seed: Seed) -> bool {
        let played = self.current();
        let mut games = played.rounds().iter().map(|round| round.game()).enumerate();
        played.number() == 1
            && self.late_moves().is_empty()
            && games.all(|(round, game)| {
                game.secret() == game.settings().range().draw(&mut seed.chance(round))
            })
    }

    fn write_moves(&self, bits: &mut Writer) {
        let played = self.current();
        let mut ranges = played.rounds().iter().map(|round| round.game().settings().range());
        let mut range = Range::default();
        for &next in played.moves() {
            match next {
                Move::Draw(_) => {
                    range = ranges.next().unwrap_or(range);
                    bits.push(OPEN_ROUND, TAG_BITS);
                }
                Move::Guess(guess) => write_guess(guess, range, bits),
                Move::Buy(Item::Life) => bits.push(LIFE, TAG_BITS),
                Move::Buy(Item::Shrink) => bits.push(SHRINK, TAG_BITS),
                Move::GiveUp => bits.push(GIVE_UP, TAG_BITS),
            }
        }
    }

    fn after_moves(self, seed: Seed, bits: &mut Reader) -> Option<Self> {
        // Opening the first round is a move too.
        let mut played = Match::first(self.current().level());
        read_moves(bits, |tag, bits| {
            let range = played.standing().range();
            let next = match tag {
                OPEN_ROUND => Move::Draw(range.draw(&mut seed.chance(played.rounds().len()))),
                GUESS => Move::Guess(read_guess(range, bits)?),
                LIFE => Move::Buy(Item::Life),
                SHRINK => Move::Buy(Item::Shrink),
                GIVE_UP => Move::GiveUp,
                _ => return None,
            };
            played.play(next).ok().map(drop)
        })?;
        (!played.rounds().is_empty()).then(|| Self::resume(played))
    }
}
