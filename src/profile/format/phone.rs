//! The saved form of the phone games.

use super::{Fields, GIVE_UP, Saveable, Word, Writer};
use crate::{
    profile::{Origin, PhonePlay},
    rules::phone::{ComputerGame, ComputerStatus, Game, Length, Move, Number, Rule, Settings},
};

const DRAWN: &str = "phone";
const DAILY: &str = "daily";
const CHALLENGE: &str = "challenge";
const COMPUTER: &str = "phone-computer";
const FACT: &str = "hint";
const SUGGESTION: &str = "hint:";
const PENCIL: &str = "pencil";

impl Word for Rule {
    const WORDS: &[(Self, &str)] = &[(Self::Bac, "bac"), (Self::Counted, "counted")];
}

fn write_move(played: &Move) -> String {
    match played {
        Move::Guess(guess) => guess.to_string(),
        Move::Suggestion(guess) => format!("{SUGGESTION}{guess}"),
        Move::Fact => FACT.to_owned(),
        Move::Pencil => PENCIL.to_owned(),
        Move::GiveUp => GIVE_UP.to_owned(),
    }
}

fn read_move(word: &str) -> Option<Move> {
    Some(match (word, word.strip_prefix(SUGGESTION)) {
        (_, Some(guess)) => Move::Suggestion(guess.parse().ok()?),
        (FACT, _) => Move::Fact,
        (PENCIL, _) => Move::Pencil,
        (GIVE_UP, _) => Move::GiveUp,
        (guess, _) => Move::Guess(guess.parse().ok()?),
    })
}

impl Saveable for PhonePlay {
    fn write(&self, saved: &mut Writer) {
        let settings = self.game.settings();
        match self.origin {
            Origin::Drawn => saved.text("game", DRAWN),
            Origin::Challenge => saved.text("game", CHALLENGE),
            Origin::Daily { date, on_time } => {
                saved.text("game", DAILY);
                saved.text("date", &date.to_string());
                saved.flag("on_time", on_time);
            }
        }
        saved.text("rule", settings.rule().word());
        saved.number("tries", settings.tries());
        if settings.is_strict() {
            saved.flag("strict", true);
        }
        if !settings.allows_hints() {
            saved.flag("hints", false);
        }
        saved.text("secret", &self.game.secret().to_string());
        saved.words("moves", &mut self.game.moves().iter().map(write_move));
    }

    fn read(saved: &Fields) -> Option<Self> {
        let secret: Number = saved.parsed("secret")?;
        let settings = Settings::default()
            .with_rule(saved.word("rule")?)
            .with_length(secret.length())
            .with_strict(saved.flag("strict", Some(false))?)
            .with_hints(saved.flag("hints", Some(true))?)
            .with_tries(saved.number("tries")?)
            .ok()?;
        let mut game = Game::new(settings, secret).ok()?;
        let kind = saved.text("game")?;
        let origin = match &*kind {
            DRAWN => Origin::Drawn,
            CHALLENGE => Origin::Challenge,
            DAILY => {
                let (date, on_time) = (saved.parsed("date")?, saved.flag("on_time", None)?);
                let is_that_day = game == Game::daily(date, settings.rule());
                is_that_day.then_some(Origin::Daily { date, on_time })?
            }
            _ => return None,
        };
        saved.replay(&kind, &mut |word| game.play(read_move(word)?).ok().map(drop))?;
        Some(Self { origin, game })
    }
}

/// A move is `proposal:marks`, or a last `proposal` that awaits its marks.
impl Saveable for ComputerGame {
    fn write(&self, saved: &mut Writer) {
        saved.text("game", COMPUTER);
        saved.text("rule", self.rule().word());
        saved.number("digits", self.length().get());
        let rows = self.rows().iter().map(|row| format!("{}:{}", row.guess(), row.clue()));
        let asking = match self.status() {
            ComputerStatus::Asking(proposal) => Some(proposal.to_string()),
            _ => None,
        };
        saved.words("moves", &mut rows.chain(asking));
    }

    fn read(saved: &Fields) -> Option<Self> {
        let mut game = Self::new(saved.word("rule")?, Length::new(saved.number("digits")?).ok()?);
        saved.replay(COMPUTER, &mut |word| {
            let mut parts = word.split(':');
            game.propose(parts.next()?.parse().ok()?).ok()?;
            parts.try_for_each(|marks| game.answer(marks.parse().ok()?).ok().map(drop))
        })?;
        Some(game)
    }
}
