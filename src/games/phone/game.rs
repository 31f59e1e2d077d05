//! A phone game, with the player's notes on it.

use crate::{
    games::{Method, Notes, Recordable, RoundSummary, Settings, Summary},
    rules::phone::{Game, Move},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PhoneGame {
    pub(crate) game: Game,
    /// They are kept until the game ends.
    pub(crate) notes: Notes,
}

impl From<Game> for PhoneGame {
    fn from(game: Game) -> Self {
        Self { game, notes: Notes::default() }
    }
}

impl Recordable for PhoneGame {
    fn summary(&self) -> Summary {
        let game = &self.game;
        let settings = game.settings();
        let round = RoundSummary { status: game.status(), guesses: game.tries_used() };
        let summary = Summary::of_round(Settings::Phone(settings), round, settings.tries());
        Summary { used_help: game.used_help(), ..summary }
    }

    /// A guess is reasoned if it fits every earlier clue. The first guess is not counted, since
    /// any number would do, and neither is a guess that a hint gave.
    fn method(&self) -> Method {
        let rows = self.game.rows();
        let rule = self.game.settings().rule();
        let mut method = Method::default();
        for (index, row) in rows.iter().enumerate().skip(1) {
            let guess = row.guess();
            if !self.game.moves().contains(&Move::Suggestion(guess)) {
                method.count_guess(rows[..index].iter().all(|earlier| earlier.fits(rule, guess)));
            }
        }
        method
    }
}
