//! The saved format, described in `docs/saved-data.md`.
//!
//! A game is saved as its settings, its secret and its moves. Loading goes through the rules'
//! constructors and replays the moves, so an impossible game cannot get in.

mod campaign;
mod envelope;
mod mystery;
mod object;
mod phone;

pub(super) use envelope::{FILE_FORMAT, VERSION, records_of_file, unwrap, wrap};
pub(super) use object::{decode_text, encode_text};

use super::{Instant, Play, Record, Sitting, record::Id};
use crate::rules::Name;
use object::{Fields, Writer};

/// Late in the year 9999: a date in every time zone.
const LAST_INSTANT: Instant = 253_402_000_000_000;
const GIVE_UP: &str = "give-up";

/// Something with a saved form.
pub(super) trait Saveable: Sized {
    fn write(&self, saved: &mut Writer);
    /// `None` unless the rules allow all that `saved` says.
    fn read(saved: &Fields) -> Option<Self>;
}

/// An enum that is saved as a word.
pub(super) trait Word: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &str)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, word)| *word == text).map(|(value, _)| *value)
    }
}

pub(super) fn encode(value: &impl Saveable) -> String {
    let mut saved = Writer::default();
    value.write(&mut saved);
    saved.finish()
}

pub(super) fn decode<T: Saveable>(json: &str) -> Option<T> {
    T::read(&Fields::parse(json).ok()?)
}

impl Writer {
    fn signature(&mut self, id: &Id, player: &Name) {
        self.text("id", id.as_str());
        self.text("player", player.as_str());
    }

    fn words(&mut self, key: &str, words: &mut dyn Iterator<Item = String>) {
        self.text(key, &words.collect::<Vec<_>>().join(" "));
    }
}

impl Fields<'_> {
    fn id(&self, key: &str) -> Option<Id> {
        Id::parse(self.text(key)?.into_owned())
    }

    fn signature(&self) -> Option<(Id, Name)> {
        Some((self.id("id")?, Name::new(&self.text("player")?).ok()?))
    }

    fn word<W: Word>(&self, key: &str) -> Option<W> {
        W::from_word(&self.text(key)?)
    }

    /// Hands each move to `play`, if this is a game of the `expected` kind.
    fn replay(&self, expected: &str, play: &mut dyn FnMut(&str) -> Option<()>) -> Option<()> {
        (self.text("game")? == expected).then_some(())?;
        self.text("moves")?.split_ascii_whitespace().try_for_each(play)
    }
}

impl<G: Saveable> Saveable for Sitting<G> {
    fn write(&self, saved: &mut Writer) {
        saved.signature(&self.id, &self.player);
        self.game.write(saved);
    }

    fn read(saved: &Fields) -> Option<Self> {
        let (id, player) = saved.signature()?;
        Some(Self { id, player, game: G::read(saved)? })
    }
}

impl Saveable for Record {
    fn write(&self, saved: &mut Writer) {
        saved.signature(&self.id, &self.player);
        saved.number("ended", self.ended);
        match &self.play {
            Play::Phone(play) => play.write(saved),
            Play::Mystery(game) => game.write(saved),
            Play::Match { run, played } => {
                saved.text("run", run.as_str());
                played.write(saved);
            }
        }
    }

    fn read(saved: &Fields) -> Option<Self> {
        let (id, player) = saved.signature()?;
        let ended = saved.number("ended").filter(|&ended| ended <= LAST_INSTANT)?;
        let play = match &*saved.text("game")? {
            campaign::GAME => Play::Match { run: saved.id("run")?, played: Saveable::read(saved)? },
            mystery::GAME => Play::Mystery(Saveable::read(saved)?),
            _ => Play::Phone(Saveable::read(saved)?),
        };
        play.is_over().then_some(Self { id, player, ended, play })
    }
}
