//! A mystery game in a link.

use crate::{
    games::link::{
        GIVE_UP, GUESS, Linkable, Reader, Secret, Seed, TAG_BITS, Writer, read_moves, width_for,
    },
    rules::mystery::{Game, Range, Settings},
};

impl Linkable for Game {
    type Settings = Settings;

    fn write_settings(settings: Settings, bits: &mut Writer) {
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
    }

    fn read_settings(bits: &mut Reader) -> Option<Settings> {
        let has_dodger = bits.take(2)? == 1;
        let has_limit = bits.flag()?;
        let has_own_range = bits.flag()?;
        let limit = if has_limit { Some(usize::try_from(bits.count()?).ok()?) } else { None };
        let range = if has_own_range {
            Range::new(read_bound(bits)?, read_bound(bits)?).ok()?
        } else {
            Range::default()
        };
        let settings = Settings::new(range, limit).ok()?;
        if has_dodger { settings.with_dodger().ok() } else { Some(settings) }
    }

    fn deal(settings: Settings, seed: Seed) -> Self {
        Self::draw(settings, &mut seed.chance(0))
    }

    /// A game against the dodger has no secret.
    fn secrets(settings: Settings, seed: Seed) -> Vec<Secret> {
        if settings.has_dodger() {
            return Vec::new();
        }
        vec![Secret::Whole(Self::deal(settings, seed).secret())]
    }

    fn is_dealt_from(&self, seed: Seed) -> bool {
        self.settings().has_dodger() || Self::deal(self.settings(), seed).secret() == self.secret()
    }

    fn write_moves(&self, bits: &mut Writer) {
        for row in self.rows() {
            write_guess(row.guess(), self.settings().range(), bits);
        }
        if self.is_given_up() {
            bits.push(GIVE_UP, TAG_BITS);
        }
    }

    fn after_moves(mut self, _: Seed, bits: &mut Reader) -> Option<Self> {
        read_moves(bits, |tag, bits| match tag {
            GUESS => self.guess(read_guess(self.settings().range(), bits)?).ok().map(drop),
            GIVE_UP => self.give_up().ok(),
            _ => None,
        })?;
        Some(self)
    }
}

fn read_bound(bits: &mut Reader) -> Option<i32> {
    let signed = bits.count()?;
    let magnitude = i32::try_from(signed >> 1).ok()?;
    Some(if signed & 1 == 1 { -magnitude } else { magnitude })
}

pub(in crate::games) fn write_guess(guess: i32, range: Range, bits: &mut Writer) {
    bits.push(GUESS, TAG_BITS);
    bits.push(guess.abs_diff(range.lowest()).into(), width_for(range.count().into()));
}

pub(in crate::games) fn read_guess(range: Range, bits: &mut Reader) -> Option<i32> {
    range.lowest().checked_add_unsigned(bits.take(width_for(range.count().into()))? as u32)
}
