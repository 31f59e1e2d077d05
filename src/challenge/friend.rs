//! A phone game sent to a friend, and its text in a link.
//!
//! The text is in the letters of a code, so that a shared result shows no digit.

use std::{
    cmp::{Ordering, Reverse},
    fmt,
    rc::Rc,
    str::FromStr,
};

use super::{
    CodeError,
    letters::{seal, spelt_by, unseal, words},
};
use crate::{
    games::{
        link::{Linkable, Reader, Seed, VALUE_BITS, Writer, crc24, end_moves},
        phone::{ChosenNumber, PhoneGame},
    },
    rules::{Name, Status, phone::Game},
};

const VERSION: u8 = 1;
const FIRST_GAME_BITS: u32 = 24;
/// A search gives up on a run of words past this. The longest name, of 40 emoji, takes fewer.
const MAX_LETTERS: usize = 4000;

/// The number that friends pass round. A reply keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SentNumber {
    number: ChosenNumber,
    /// A digest of the id of the game that drew it, since two games can draw one short number.
    first_game: u32,
}

/// Whoever sent a link, and their finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rival {
    pub(crate) name: Name,
    pub(crate) game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendLink {
    pub(crate) number: SentNumber,
    /// The site's own link to a game under way has none.
    pub(crate) rival: Option<Rc<Rival>>,
}

impl SentNumber {
    /// The number that `game`, saved under `id`, has drawn.
    pub(crate) fn drawn_in(game: &Game, id: &str) -> Self {
        Self { number: ChosenNumber::of(game), first_game: crc24(id.as_bytes()) }
    }

    /// The game, before its first move.
    pub(crate) fn game(self) -> Game {
        self.number.game()
    }

    pub(crate) fn is_that_of(self, game: &Game) -> bool {
        self.number == ChosenNumber::of(game)
    }

    pub(crate) fn sent_by(self, name: Name, game: Game) -> FriendLink {
        FriendLink { number: self, rival: Some(Rc::new(Rival { name, game })) }
    }
}

impl Rival {
    /// `Greater` if they did better than `game`.
    ///
    /// A win without help beats any win with help; after that, fewer tries are better. Two losses
    /// are a tie.
    pub(crate) fn against(&self, game: &Game) -> Ordering {
        let rank = |game: &Game| {
            (game.status() == Status::Won).then(|| (!game.used_help(), Reverse(game.tries_used())))
        };
        rank(&self.game).cmp(&rank(game))
    }
}

impl From<SentNumber> for FriendLink {
    fn from(number: SentNumber) -> Self {
        Self { number, rival: None }
    }
}

impl FriendLink {
    /// The link that `text` starts with, even if a mail has wrapped it.
    pub(crate) fn at_start_of(text: &str) -> Result<Self, CodeError> {
        spelt_by(&words(text), MAX_LETTERS)
    }

    fn read(bits: &mut Reader) -> Option<Self> {
        let number = SentNumber {
            number: ChosenNumber::from_values(&bits.list(VALUE_BITS)?)?,
            first_game: bits.take(FIRST_GAME_BITS)? as u32,
        };
        if !bits.flag()? {
            return Some(number.into());
        }
        let name = Name::new(str::from_utf8(&bits.list(u8::BITS)?).ok()?).ok()?;
        let game = PhoneGame::from(number.game()).after_moves(Seed(0), bits)?.game;
        game.status().is_over().then(|| number.sent_by(name, game))
    }
}

impl fmt::Display for FriendLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bits = Writer::default();
        bits.push(VERSION.into(), VALUE_BITS);
        bits.push_list(&self.number.number.values(), VALUE_BITS);
        bits.push(self.number.first_game.into(), FIRST_GAME_BITS);
        bits.push(self.rival.is_some().into(), 1);
        if let Some(Rival { name, game }) = self.rival.as_deref() {
            bits.push_list(name.as_str().as_bytes(), u8::BITS);
            PhoneGame::from(game.clone()).write_moves(&mut bits);
            end_moves(&mut bits);
        }
        f.write_str(&seal(&bits.symbols(VALUE_BITS as usize)))
    }
}

impl FromStr for FriendLink {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        match unseal(text).as_deref() {
            Some([VERSION, values @ ..]) => {
                Self::read(&mut Reader::new(values, VALUE_BITS as usize)).ok_or(CodeError::Damaged)
            }
            Some([version, ..]) if *version > VERSION => Err(CodeError::Newer),
            Some(_) | None => Err(CodeError::Damaged),
        }
    }
}
