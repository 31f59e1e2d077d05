//! The form of a dealt game: one whose secret follows from a date, a link or a challenge's code.
//!
//! Only its origin and its moves are written, and the rest is worked out again. So a pupil who
//! opens a backup finds no secret in it, and a class takes little room.
//!
//! ```json
//! "code":"fcdbdhrrcbmrdvtd","round":1,"moves":"JEkA"
//! "date":"2026-12-25","on_time":true,"moves":"I-udWIUVyPA"
//! ```
//!
//! The moves are the bits that a hand-in holds, six to a character. In clear, a winning guess would
//! give the secret to the next pupil at the same computer.

use crate::{
    games::{
        AnyGame, Settings,
        link::{Reader, Seed, Writer},
        phone::PhoneGame,
        puzzle::PuzzleGame,
    },
    profile::data::Origin,
    rules::phone::{self, Rule},
};

/// The alphabet of base64url: the character at index `n` stands for the six bits of `n`.
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_PER_CHARACTER: usize = 6;

#[derive(Default)]
pub(super) struct DealtFields {
    /// It is `true` for a day's number that was played under the exam's marking rule, `bac`, as
    /// earlier releases allowed.
    pub(super) bac: Option<bool>,
    pub(super) moves: Option<String>,
    /// The crossed-out cells of a phone game under way.
    pub(super) notes: Option<String>,
}

/// Whether the secret of `game` was fixed in advance, by its origin or by a puzzle's serial number,
/// and not drawn by chance. Such a secret is never written.
pub(crate) fn has_fixed_secret(origin: &Origin, game: &AnyGame) -> bool {
    match origin {
        Origin::Free | Origin::FirstGame => matches!(game, AnyGame::Puzzle(_)),
        Origin::Daily { .. } | Origin::Friend(_) | Origin::Challenge(_) => true,
    }
}

impl DealtFields {
    /// The short form of `game`, which has its moves and no secret.
    ///
    /// Returns `None` if the game must be written in full instead. That is so when its secret was
    /// drawn by chance. It is also so for a puzzle, except a challenge's puzzle on which the player
    /// has written no notes or digits.
    pub(super) fn of(origin: &Origin, game: &AnyGame) -> Option<Self> {
        let mut fields = Self::default();
        let mut bits = Writer::default();
        match (origin, game) {
            (Origin::Free | Origin::FirstGame, _) => return None,
            (Origin::Challenge(_), AnyGame::Puzzle(played)) if played.has_only_moves() => {
                played.write_rows(&mut bits);
            }
            (_, AnyGame::Puzzle(_)) => return None,
            (_, AnyGame::Phone(played)) => {
                let is_daily = matches!(origin, Origin::Daily { .. });
                fields.bac =
                    (is_daily && played.game.settings().rule() == Rule::Bac).then_some(true);
                fields.notes = (!played.notes.is_empty()).then(|| played.notes.to_string());
            }
            (_, _) => {}
        }
        game.write_moves(&mut bits);
        let symbols = bits.symbols(BITS_PER_CHARACTER).into_iter();
        fields.moves =
            Some(symbols.map(|symbol| char::from(ALPHABET[usize::from(symbol)])).collect());
        Some(fields)
    }

    /// Rebuilds the game: its settings and secret follow from `origin`, and the saved moves are
    /// then played through the rules. Returns `None` if they are damaged or impossible.
    pub(super) fn replay(self, origin: &Origin) -> Option<AnyGame> {
        let symbols: Vec<u8> = self.moves?.bytes().map(symbol_of).collect::<Option<_>>()?;
        let bits = &mut Reader::new(&symbols, BITS_PER_CHARACTER);
        let dealt: AnyGame = match origin {
            Origin::Free | Origin::FirstGame => return None,
            Origin::Daily { date, .. } => {
                let daily = phone::Game::daily(*date);
                let rule = if self.bac == Some(true) { Rule::Bac } else { Rule::Counted };
                let game = phone::Game::new(daily.settings().with_rule(rule), daily.secret());
                PhoneGame::from(game.ok()?).into()
            }
            Origin::Friend(link) => PhoneGame::from(link.number.game()).into(),
            Origin::Challenge(deal) if deal.index() >= deal.challenge().games() => return None,
            Origin::Challenge(deal) => match deal.challenge().settings() {
                // Making a puzzle is slow, which is why its rows were written.
                Settings::Puzzle(settings) => {
                    PuzzleGame::read_rows(settings, deal.seed(), bits)?.into()
                }
                _ => deal.game(),
            },
        };
        // Only a campaign match draws further secrets as it goes, and it is always a challenge's.
        let seed = origin.deal().map_or(Seed(0), |deal| deal.seed());
        let mut game = dealt.after_moves(seed, bits)?;
        if let (AnyGame::Phone(played), Some(notes)) = (&mut game, self.notes) {
            played.notes = notes.parse().ok()?;
        }
        Some(game)
    }
}

fn symbol_of(character: u8) -> Option<u8> {
    ALPHABET.iter().position(|&known| known == character).map(|index| index as u8)
}
