//! A challenge as its code. A chosen number keeps version 1; drawn secrets take version 2.

use std::{fmt, str::FromStr};

use super::{
    Challenge, Settings,
    bits::{Reader, Writer},
    definition::{SEED_BITS, Source},
};
use crate::rules::{
    campaign::Level,
    code::{seal, unseal},
    mystery::{self, Range},
    phone::{self, CodeError, Length, Rule},
    puzzle::Grade,
};

pub(super) const VALUE_BITS: u32 = 4;
const CHOSEN: u8 = 1;
const DRAWN: u8 = 2;
const PHONE: u8 = 0;
const MYSTERY: u8 = 1;
const CAMPAIGN: u8 = 2;
const PUZZLES: u8 = 3;
const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// How many letters a person reads at a glance.
const GROUP: usize = 4;

impl Challenge {
    /// The code in the groups that a page shows.
    pub(crate) fn code_in_groups(self) -> Vec<String> {
        let letters: Vec<char> = self.to_string().chars().collect();
        letters.chunks(GROUP).map(String::from_iter).collect()
    }

    /// The code's values, without its checksum.
    pub(super) fn values(self) -> Vec<u8> {
        let (settings, games, seed) = match self.0 {
            Source::Chosen(chosen) => return chosen.values(),
            Source::Drawn { settings, games, seed } => (settings, games, seed),
        };
        let mut own = Writer::default();
        let game = match settings {
            Settings::Phone(settings) => write_phone(settings, &mut own),
            Settings::Mystery(settings) => write_mystery(settings, &mut own),
            Settings::Campaign(level) => write_level(level, &mut own),
            Settings::Puzzles { grade, hints } => write_puzzles(grade, hints, &mut own),
        };
        let mut seed_bits = Writer::default();
        seed_bits.push(seed, SEED_BITS);
        let width = VALUE_BITS as usize;
        [vec![DRAWN, game, games as u8], seed_bits.symbols(width), own.symbols(width)].concat()
    }

    pub(super) fn from_values(values: &[u8]) -> Result<Self, CodeError> {
        let challenge = match *values {
            [CHOSEN, ..] => phone::Challenge::from_values(values).map(Self::from),
            [DRAWN, game, games, ref rest @ ..] => {
                let bits = &mut Reader::new(rest, VALUE_BITS as usize);
                let seed = bits.take(SEED_BITS).ok_or(CodeError::Damaged)?;
                let settings = match game {
                    PHONE => read_phone(bits).map(Settings::Phone),
                    MYSTERY => read_mystery(bits).map(Settings::Mystery),
                    CAMPAIGN => read_level(bits).map(Settings::Campaign),
                    PUZZLES => read_puzzles(bits),
                    _ => return Err(CodeError::Newer),
                };
                settings.map(|settings| Self::seeded(settings, games.into(), seed))
            }
            [version, ..] if version > DRAWN => return Err(CodeError::Newer),
            _ => None,
        };
        // A challenge has one code, since the code is what tells it from another.
        challenge.filter(|challenge| challenge.values() == values).ok_or(CodeError::Damaged)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&seal(&self.values()))
    }
}

/// Reads a code as it is written. What a person types goes through [`super::Invitation`].
impl FromStr for Challenge {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        Self::from_values(&unseal(code).ok_or(CodeError::Damaged)?)
    }
}

fn write_phone(settings: phone::Settings, bits: &mut Writer) -> u8 {
    let size = |settings: phone::Settings| [settings.length().get(), settings.tries()];
    let is_resized = size(settings) != size(phone::Settings::default());
    let is_counted = settings.rule() == Rule::Counted;
    for flag in [is_resized, settings.allows_hints(), settings.is_strict(), is_counted] {
        bits.push(flag.into(), 1);
    }
    if is_resized {
        size(settings).into_iter().for_each(|count| bits.push(count as u64, VALUE_BITS));
    }
    PHONE
}

fn read_phone(bits: &mut Reader) -> Option<phone::Settings> {
    let is_resized = bits.flag()?;
    let settings = phone::Settings::default()
        .with_hints(bits.flag()?)
        .with_strict(bits.flag()?)
        .with_rule(if bits.flag()? { Rule::Counted } else { Rule::Bac });
    if !is_resized {
        return Some(settings);
    }
    let length = Length::new(bits.take(VALUE_BITS)? as usize).ok()?;
    settings.with_length(length).with_tries(bits.take(VALUE_BITS)? as usize).ok()
}

fn write_mystery(settings: mystery::Settings, bits: &mut Writer) -> u8 {
    let range = settings.range();
    let has_own_range = range != Range::default();
    bits.push(settings.has_dodger().into(), 2);
    bits.push(settings.limit().is_some().into(), 1);
    bits.push(has_own_range.into(), 1);
    if let Some(limit) = settings.limit() {
        bits.push_count(limit as u64);
    }
    if has_own_range {
        for bound in [range.lowest(), range.highest()] {
            bits.push_count(u64::from(bound.unsigned_abs()) << 1 | u64::from(bound < 0));
        }
    }
    MYSTERY
}

fn read_mystery(bits: &mut Reader) -> Option<mystery::Settings> {
    let has_dodger = bits.take(2)? == 1;
    let (has_limit, has_own_range) = (bits.flag()?, bits.flag()?);
    let limit = if has_limit { Some(usize::try_from(bits.count()?).ok()?) } else { None };
    let range = if has_own_range {
        Range::new(read_bound(bits)?, read_bound(bits)?).ok()?
    } else {
        Range::default()
    };
    let settings = mystery::Settings::new(range, limit).ok()?;
    if has_dodger { settings.with_dodger().ok() } else { Some(settings) }
}

fn read_bound(bits: &mut Reader) -> Option<i32> {
    let signed = bits.count()?;
    let magnitude = i32::try_from(signed >> 1).ok()?;
    Some(if signed & 1 == 1 { -magnitude } else { magnitude })
}

fn write_level(level: Level, bits: &mut Writer) -> u8 {
    bits.push(LEVELS.iter().take_while(|&&easier| easier != level).count() as u64, VALUE_BITS);
    CAMPAIGN
}

fn read_level(bits: &mut Reader) -> Option<Level> {
    LEVELS.get(bits.take(VALUE_BITS)? as usize).copied()
}

fn write_puzzles(grade: Grade, hints: bool, bits: &mut Writer) -> u8 {
    bits.push(hints.into(), 1);
    bits.push(grade.get().into(), 3);
    PUZZLES
}

fn read_puzzles(bits: &mut Reader) -> Option<Settings> {
    let hints = bits.flag()?;
    Some(Settings::Puzzles { grade: Grade::new(bits.take(3)? as u8).ok()?, hints })
}
