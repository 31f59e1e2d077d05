//! A phone game in a link.

use super::PhoneGame;
use crate::{
    games::link::{
        GIVE_UP, GUESS, Linkable, Reader, Secret, Seed, TAG_BITS, VALUE_BITS, Writer, read_moves,
        width_for,
    },
    rules::phone::{Game, Length, Move, Number, Rule, Settings},
};

const HINT: u64 = 3;
const SUGGESTION: u64 = 4;
const GUESS_AS_SUGGESTED: u64 = 5;
const PENCIL: u64 = 6;

impl Linkable for PhoneGame {
    type Settings = Settings;

    fn write_settings(settings: Settings, bits: &mut Writer) {
        let size = |settings: Settings| [settings.length().get(), settings.tries()];
        let is_resized = size(settings) != size(Settings::default());
        let is_counted = settings.rule() == Rule::Counted;
        for flag in [is_resized, settings.allows_hints(), settings.is_strict(), is_counted] {
            bits.push(flag.into(), 1);
        }
        if is_resized {
            for count in size(settings) {
                bits.push(count as u64, VALUE_BITS);
            }
        }
    }

    fn read_settings(bits: &mut Reader) -> Option<Settings> {
        let is_resized = bits.flag()?;
        let settings = Settings::default()
            .with_hints(bits.flag()?)
            .with_strict(bits.flag()?)
            .with_rule(if bits.flag()? { Rule::Counted } else { Rule::Bac });
        if !is_resized {
            return Some(settings);
        }
        let length = Length::new(bits.take(VALUE_BITS)? as usize).ok()?;
        settings.with_length(length).with_tries(bits.take(VALUE_BITS)? as usize).ok()
    }

    fn deal(settings: Settings, seed: Seed) -> Self {
        Game::draw(settings, &mut seed.chance(0)).into()
    }

    fn secrets(settings: Settings, seed: Seed) -> Vec<Secret> {
        vec![Secret::Digits(Self::deal(settings, seed).game.secret())]
    }

    fn is_dealt_from(&self, seed: Seed) -> bool {
        Self::deal(self.game.settings(), seed).game.secret() == self.game.secret()
    }

    fn write_moves(&self, bits: &mut Writer) {
        let mut suggested = None;
        for &played in self.game.moves() {
            let (tag, number) = match played {
                Move::Guess(guess) if suggested.take() == Some(guess) => (GUESS_AS_SUGGESTED, None),
                Move::Guess(guess) => (GUESS, Some(guess)),
                Move::Suggestion(guess) => (SUGGESTION, Some(*suggested.insert(guess))),
                Move::Hint => (HINT, None),
                Move::Pencil => (PENCIL, None),
                Move::GiveUp => (GIVE_UP, None),
            };
            bits.push(tag, TAG_BITS);
            if let Some(number) = number {
                write_number(number, bits);
            }
        }
    }

    fn after_moves(mut self, _: Seed, bits: &mut Reader) -> Option<Self> {
        let length = self.game.settings().length();
        read_moves(bits, |tag, bits| {
            let next = match tag {
                GUESS => Move::Guess(read_number(length, bits)?),
                GUESS_AS_SUGGESTED => Move::Guess(self.game.suggestion()?),
                SUGGESTION => Move::Suggestion(read_number(length, bits)?),
                HINT => Move::Hint,
                PENCIL => Move::Pencil,
                GIVE_UP => Move::GiveUp,
                _ => return None,
            };
            self.game.play(next).ok().map(drop)
        })?;
        Some(self)
    }
}

pub(in crate::games) fn write_number(number: Number, bits: &mut Writer) {
    let value = number.digits().iter().fold(0, |value, &digit| value * 10 + u64::from(digit));
    bits.push(value, width_for(number.length().numbers()));
}

pub(in crate::games) fn read_number(length: Length, bits: &mut Reader) -> Option<Number> {
    let value = bits.take(width_for(length.numbers())).filter(|&value| value < length.numbers())?;
    let digit_at = |place| value / 10_u64.pow((length.get() - 1 - place) as u32) % 10;
    Some(Number::from_fn(length, |place| digit_at(place) as u8))
}
