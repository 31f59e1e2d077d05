//! A challenge as its code. The first letter is the version, which says where the secrets come from.
//!
//! ```text
//! f b d cdfgpq g gdpdtv
//! │ │ │ │      │ └ the checksum
//! │ │ │ │      └ the game's settings
//! │ │ │ └ the seed
//! │ │ └ 2 rounds
//! │ └ the phone number
//! └ version 3: each pupil has their own secrets
//! ```

use std::{fmt, str::FromStr};

use super::{
    Challenge, CodeError, Dealing,
    definition::{SEED_BITS, Source},
    letters::{seal, unseal},
};
use crate::games::{
    Settings,
    link::{Reader, VALUE_BITS, Writer},
    phone::ChosenNumber,
};

const CHOSEN: u8 = 1;
const SAME_FOR_ALL: u8 = 2;
const PER_PUPIL: u8 = 3;
const CHOSEN_WITH_SERIAL: u8 = 4;
const SERIAL_VALUES: usize = 4;
/// How many letters a person reads at a glance.
const GROUP: usize = 4;

impl Challenge {
    /// The code in the groups that a page shows.
    pub(crate) fn code_in_groups(self) -> Vec<String> {
        let letters: Vec<char> = self.to_string().chars().collect();
        letters.chunks(GROUP).map(String::from_iter).collect()
    }

    /// The code as the class page shows it: `FBDR FNHN KGBN THDK`.
    pub(crate) fn code_as_shown(self) -> String {
        self.code_in_groups().join(" ").to_ascii_uppercase()
    }

    /// The code's values, without its checksum.
    pub(super) fn values(self) -> Vec<u8> {
        match self.0 {
            Source::Chosen { number, serial: None } => [vec![CHOSEN], number.values()].concat(),
            Source::Chosen { number, serial: Some(serial) } => {
                let mut bits = Writer::default();
                bits.push(serial.into(), u16::BITS);
                [vec![CHOSEN_WITH_SERIAL], bits.symbols(VALUE_BITS as usize), number.values()]
                    .concat()
            }
            Source::Drawn { settings, games, dealing, seed } => {
                let version = match dealing {
                    Dealing::SameForAll => SAME_FOR_ALL,
                    Dealing::PerPupil => PER_PUPIL,
                };
                let mut bits = Writer::default();
                bits.push(seed, SEED_BITS);
                settings.write(&mut bits);
                [vec![version, settings.number(), games as u8], bits.symbols(VALUE_BITS as usize)]
                    .concat()
            }
        }
    }

    pub(super) fn from_values(values: &[u8]) -> Result<Self, CodeError> {
        let challenge = match *values {
            [CHOSEN, ref rest @ ..] => ChosenNumber::from_values(rest).map(Self::from),
            [CHOSEN_WITH_SERIAL, ref rest @ ..] => {
                let (serial, rest) =
                    rest.split_at_checked(SERIAL_VALUES).ok_or(CodeError::Damaged)?;
                let serial = Reader::new(serial, VALUE_BITS as usize).take(u16::BITS);
                let serial = serial.map(|serial| serial as u16);
                ChosenNumber::from_values(rest)
                    .map(|number| Self(Source::Chosen { number, serial }))
            }
            [version @ (SAME_FOR_ALL | PER_PUPIL), game, games, ref rest @ ..] => {
                let dealing =
                    if version == PER_PUPIL { Dealing::PerPupil } else { Dealing::SameForAll };
                let bits = &mut Reader::new(rest, VALUE_BITS as usize);
                let seed = bits.take(SEED_BITS).ok_or(CodeError::Damaged)?;
                let known = Settings::defaults().into_iter().find(|known| known.number() == game);
                let settings = known.ok_or(CodeError::Newer)?.read_like(bits);
                settings.map(|settings| Self::seeded(settings, games.into(), dealing, seed))
            }
            [version, ..] if version > CHOSEN_WITH_SERIAL => return Err(CodeError::Newer),
            _ => None,
        };
        // Only the code tells one challenge from another, so a second way to write it is refused.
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
