//! What a pupil hands in, and its text in a link.
//!
//! The text is a row of 5-bit symbols, `0` to `9` and `A` to `V`, which take little room in a QR
//! code. Every version has these four parts, and `docs/challenges.md` describes the contents:
//!
//! ```text
//! 2 001S 4A8…K0 1F3QD
//! │ │    │      └ a CRC of all that comes before
//! │ │    └ the contents
//! │ └ the length of the whole: 60 symbols
//! └ the version
//! ```

use std::{collections::HashMap, fmt, str::FromStr};

use super::{Challenge, CodeError, Deal, Invitation, Qr, Title, title::file_name_words};
use crate::{
    games::{
        AnyGame,
        link::{Reader, VALUE_BITS, Writer, crc24},
    },
    rules::Name,
};

/// A hand-in of this version has no [`Flags`].
const FIRST_VERSION: u64 = 1;
const VERSION: u64 = 2;
const SYMBOL_BITS: u32 = 5;
const RADIX: u32 = 1 << SYMBOL_BITS;
const LENGTH_SYMBOLS: usize = 4;
const HEAD_SYMBOLS: usize = 1 + LENGTH_SYMBOLS;
const CHECKSUM_SYMBOLS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandIn {
    pub(crate) challenge: Challenge,
    pub(crate) title: Title,
    pub(crate) player: u64,
    pub(crate) name: Name,
    /// When the last move was made: seconds since 1970.
    pub(crate) seconds: u32,
    /// Whether the pupil could see the answers in the browser where they played.
    pub(crate) saw_answers: bool,
    /// From the challenge's first game on. Only the last can be unfinished.
    pub(crate) games: Vec<(Deal, AnyGame)>,
}

/// The first three bits of the contents.
#[derive(Clone, Copy, Default)]
struct Flags {
    has_title: bool,
    saw_answers: bool,
    /// Whether each game comes with the id that it was dealt to. That is needed once two players
    /// have been joined.
    lists_ids: bool,
}

/// Games before their first move. Making a puzzle is slow, so a class that shares one makes it once.
pub(super) type FreshGames = HashMap<Deal, AnyGame>;

impl HandIn {
    /// What stands between the site's address and a hand-in, in its link.
    pub(crate) const LINK_MARK: &str = "#/r/";

    pub(crate) fn invitation(&self) -> Invitation {
        Invitation { challenge: self.challenge, title: self.title.clone() }
    }

    /// The name of the file that holds its link. It ends with a part of the player's id, so that
    /// the files of two pupils of one name do not replace each other in the teacher's folder.
    pub(crate) fn file_name(&self) -> String {
        let name = file_name_words(self.name.as_str());
        format!("devinettes-{name}{}-{:08x}.txt", self.challenge, self.player as u32)
    }

    /// The link, which starts with `prefix`. The title is left out if it would make the QR code
    /// hard to scan.
    pub(crate) fn link(&self, prefix: &str) -> String {
        let titled = format!("{prefix}{self}");
        if Qr::new(&titled, Qr::EASY_VERSION).is_some() {
            return titled;
        }
        format!("{prefix}{}", Self { title: Title::default(), ..self.clone() })
    }

    /// Reads the hand-in that `text` starts with, in either case. It knows its own length, so
    /// what follows it is left alone, and it may be broken over lines as a mail program does.
    pub(super) fn at_start_of(text: &str, fresh: &mut FreshGames) -> Result<Self, CodeError> {
        let (version, contents) = unseal(text).ok_or(CodeError::Damaged)?;
        let bits = &mut Reader::new(&contents, SYMBOL_BITS as usize);
        let flags = match version {
            0 => None,
            FIRST_VERSION => Some(Flags { has_title: true, ..Flags::default() }),
            VERSION => Flags::read(bits),
            _ => return Err(CodeError::Newer),
        };
        let flags = flags.ok_or(CodeError::Damaged)?;
        let challenge = Challenge::from_values(&bits.list(VALUE_BITS).unwrap_or_default())?;
        Self::read(challenge, flags, bits, fresh).ok_or(CodeError::Damaged)
    }

    fn contents(&self) -> Vec<u8> {
        let dealt_to = |deal: &Deal| deal.pupil().unwrap_or(self.player);
        let flags = Flags {
            has_title: !self.title.is_empty(),
            saw_answers: self.saw_answers,
            lists_ids: self.games.iter().any(|(deal, _)| dealt_to(deal) != self.player),
        };
        let mut bits = Writer::default();
        flags.write(&mut bits);
        bits.push_list(&self.challenge.values(), VALUE_BITS);
        if flags.has_title {
            bits.push_list(self.title.as_str().as_bytes(), u8::BITS);
        }
        bits.push(self.player, u64::BITS);
        bits.push_list(self.name.as_str().as_bytes(), u8::BITS);
        bits.push(self.seconds.into(), u32::BITS);
        bits.push_count(self.games.len() as u64);
        for (deal, game) in &self.games {
            if flags.lists_ids {
                bits.push(dealt_to(deal), u64::BITS);
            }
            game.write_moves(&mut bits);
        }
        bits.symbols(SYMBOL_BITS as usize)
    }

    fn read(
        challenge: Challenge,
        flags: Flags,
        bits: &mut Reader,
        fresh: &mut FreshGames,
    ) -> Option<Self> {
        let Flags { has_title, saw_answers, lists_ids } = flags;
        let text = |bits: &mut Reader| String::from_utf8(bits.list(u8::BITS)?).ok();
        let title = if has_title { Title::new(&text(bits)?).ok()? } else { Title::default() };
        let player = bits.take(u64::BITS)?;
        let name = Name::new(&text(bits)?).ok()?;
        let seconds = bits.take(u32::BITS)? as u32;
        let count = bits.count().filter(|count| (1..=challenge.games() as u64).contains(count))?;
        let mut games: Vec<(Deal, AnyGame)> = Vec::new();
        for index in 0..count as usize {
            // A round can be begun only once the one before it is over.
            if games.last().is_some_and(|(_, previous)| !previous.is_over()) {
                return None;
            }
            let dealt_to = if lists_ids { bits.take(u64::BITS)? } else { player };
            let deal = challenge.deal(index, dealt_to);
            let game = fresh.entry(deal).or_insert_with(|| deal.game()).clone();
            games.push((deal, game.after_moves(deal.seed(), bits)?));
        }
        Some(Self { challenge, title, player, name, seconds, saw_answers, games })
    }
}

impl Flags {
    fn write(self, bits: &mut Writer) {
        for flag in [self.has_title, self.saw_answers, self.lists_ids] {
            bits.push(flag.into(), 1);
        }
    }

    fn read(bits: &mut Reader) -> Option<Self> {
        Some(Self { has_title: bits.flag()?, saw_answers: bits.flag()?, lists_ids: bits.flag()? })
    }
}

impl fmt::Display for HandIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&seal(VERSION, &self.contents()))
    }
}

impl FromStr for HandIn {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::at_start_of(text, &mut FreshGames::new())
    }
}

fn symbols_of(number: u64, symbols: usize) -> Vec<u8> {
    let mut bits = Writer::default();
    bits.push(number, symbols as u32 * SYMBOL_BITS);
    bits.symbols(SYMBOL_BITS as usize)
}

/// The whole text of a hand-in: `contents`, with the version and length before and the CRC after.
pub(super) fn seal(version: u64, contents: &[u8]) -> String {
    let length = HEAD_SYMBOLS + contents.len() + CHECKSUM_SYMBOLS;
    let mut symbols = symbols_of(version, 1);
    symbols.extend(symbols_of(length as u64, LENGTH_SYMBOLS));
    symbols.extend(contents);
    symbols.extend(symbols_of(crc24(&symbols).into(), CHECKSUM_SYMBOLS));
    let characters =
        symbols.into_iter().filter_map(|symbol| char::from_digit(symbol.into(), RADIX));
    characters.map(|character| character.to_ascii_uppercase()).collect()
}

/// Whether a mail program may have put `character` in a link, when it wrapped or quoted a long line.
pub(super) fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '=' | '\u{AD}' | '\u{200B}')
}

/// Whether `text` starts with a released version, then a length of under 1,024 symbols.
pub(super) fn starts_like_a_hand_in(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1' | b'2', b'0', b'0', ..])
}

/// The version and the contents at the start of `text`, if they are whole.
pub(super) fn unseal(text: &str) -> Option<(u64, Vec<u8>)> {
    let characters = text.chars().filter(|&c| !is_filler(c));
    let mut rest = characters.map_while(|c| Some(c.to_digit(RADIX)? as u8));
    let mut symbols: Vec<u8> = rest.by_ref().take(HEAD_SYMBOLS).collect();
    let head = &mut Reader::new(&symbols, SYMBOL_BITS as usize);
    let version = head.take(SYMBOL_BITS)?;
    let length = head.take(LENGTH_SYMBOLS as u32 * SYMBOL_BITS)? as usize;
    symbols.extend(rest.take(length.checked_sub(HEAD_SYMBOLS)?));
    let (sealed, checksum) = symbols.split_at_checked(length.checked_sub(CHECKSUM_SYMBOLS)?)?;
    let contents = sealed.get(HEAD_SYMBOLS..)?;
    if checksum != symbols_of(crc24(sealed).into(), CHECKSUM_SYMBOLS) {
        return None;
    }
    Some((version, contents.to_vec()))
}
