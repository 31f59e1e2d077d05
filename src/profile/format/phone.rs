//! The saved form of the phone games.

use super::{GIVE_UP, Saveable, Saved, Word, field, number};
use crate::{
    profile::{Origin, PhonePlay},
    rules::phone::{ComputerGame, ComputerStatus, Game, Length, Move, Rule, Settings},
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
    fn to_saved(&self) -> Saved {
        let settings = self.game.settings();
        let kind = match self.origin {
            Origin::Drawn => DRAWN,
            Origin::Daily { .. } => DAILY,
            Origin::Challenge => CHALLENGE,
        };
        Saved {
            date: self.date().map(|date| date.to_string()),
            on_time: self.date().map(|_| self.is_on_time()),
            rule: Some(settings.rule().word().to_owned()),
            tries: field(settings.tries()),
            strict: settings.is_strict().then_some(true),
            hints: (!settings.allows_hints()).then_some(false),
            secret: Some(self.game.secret().to_string()),
            ..Saved::new(kind, self.game.moves().iter().map(write_move))
        }
    }

    fn from_saved(saved: &Saved) -> Option<Self> {
        let secret = saved.secret.as_deref()?;
        let settings = Settings::default()
            .with_rule(Rule::from_word(saved.rule.as_deref()?)?)
            .with_length(Length::new(secret.len()).ok()?)
            .with_strict(saved.strict.unwrap_or(false))
            .with_hints(saved.hints.unwrap_or(true))
            .with_tries(number(saved.tries)?)
            .ok()?;
        let mut game = Game::new(settings, secret.parse().ok()?).ok()?;
        let origin = match saved.game.as_str() {
            DRAWN => Origin::Drawn,
            CHALLENGE => Origin::Challenge,
            DAILY => {
                let date = saved.date.as_deref()?.parse().ok()?;
                let is_that_day = game == Game::daily(date, settings.rule());
                is_that_day.then_some(Origin::Daily { date, on_time: saved.on_time? })?
            }
            _ => return None,
        };
        for word in saved.moves.split_ascii_whitespace() {
            game.play(read_move(word)?).ok()?;
        }
        Some(Self { origin, game })
    }
}

/// A move is `proposal:marks`, or a last `proposal` that awaits its marks.
impl Saveable for ComputerGame {
    fn to_saved(&self) -> Saved {
        let rows = self.rows().iter().map(|row| format!("{}:{}", row.guess(), row.clue()));
        let asking = match self.status() {
            ComputerStatus::Asking(proposal) => Some(proposal.to_string()),
            _ => None,
        };
        Saved {
            rule: Some(self.rule().word().to_owned()),
            digits: field(self.length().get()),
            ..Saved::new(COMPUTER, rows.chain(asking))
        }
    }

    fn from_saved(saved: &Saved) -> Option<Self> {
        let length = Length::new(number(saved.digits)?).ok()?;
        let mut game = Self::new(Rule::from_word(saved.rule.as_deref()?)?, length);
        for word in saved.moves_of(COMPUTER)? {
            let mut parts = word.split(':');
            game.propose(parts.next()?.parse().ok()?).ok()?;
            for marks in parts {
                game.answer(marks.parse().ok()?).ok()?;
            }
        }
        Some(game)
    }
}
