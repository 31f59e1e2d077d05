//! The saved form of a phone game.
//!
//! ```json
//! {"rule":"bac","tries":6,"secret":"51784218","moves":"49167813 hint 51784218"}
//! ```

use serde::{Deserialize, Serialize};

use super::PhoneGame;
use crate::{
    games::saved::{GIVE_UP, Saveable, words},
    rules::phone::{Game, Move, Number, Rule, Settings},
    store::Whole,
};

const HINT: &str = "hint";
const SUGGESTION: &str = "hint:";
const PENCIL: &str = "pencil";

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rule", rename_all = "kebab-case")]
pub(crate) enum RuleName {
    Bac,
    Counted,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    #[serde(with = "RuleName")]
    rule: Rule,
    tries: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    strict: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<bool>,
    secret: String,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
}

fn write_move(played: &Move) -> String {
    match played {
        Move::Guess(guess) => guess.to_string(),
        Move::Suggestion(guess) => format!("{SUGGESTION}{guess}"),
        Move::Hint => HINT.to_owned(),
        Move::Pencil => PENCIL.to_owned(),
        Move::GiveUp => GIVE_UP.to_owned(),
    }
}

fn read_move(word: &str) -> Option<Move> {
    Some(match (word, word.strip_prefix(SUGGESTION)) {
        (_, Some(guess)) => Move::Suggestion(guess.parse().ok()?),
        (HINT, _) => Move::Hint,
        (PENCIL, _) => Move::Pencil,
        (GIVE_UP, _) => Move::GiveUp,
        (guess, _) => Move::Guess(guess.parse().ok()?),
    })
}

impl Saveable for PhoneGame {
    type Saved = Saved;

    fn save(&self) -> Saved {
        let Self { game, notes } = self;
        let settings = game.settings();
        Saved {
            rule: settings.rule(),
            tries: Whole::of(settings.tries()),
            strict: settings.is_strict().then_some(true),
            hints: (!settings.allows_hints()).then_some(false),
            secret: game.secret().to_string(),
            moves: words(game.moves().iter().map(write_move)),
            notes: (!notes.is_empty()).then(|| notes.to_string()),
        }
    }

    fn replay(saved: Saved) -> Option<Self> {
        let secret: Number = saved.secret.parse().ok()?;
        let settings = Settings::default()
            .with_rule(saved.rule)
            .with_length(secret.length())
            .with_strict(saved.strict.unwrap_or(false))
            .with_hints(saved.hints.unwrap_or(true))
            .with_tries(saved.tries.get()?)
            .ok()?;
        let mut game = Game::new(settings, secret).ok()?;
        for word in saved.moves.split_ascii_whitespace() {
            game.play(read_move(word)?).ok()?;
        }
        Some(Self { game, notes: saved.notes.unwrap_or_default().parse().ok()? })
    }

    fn is_resumable(&self) -> bool {
        self.game.is_under_way()
    }

    fn move_count(&self) -> usize {
        self.game.moves().len()
    }
}
