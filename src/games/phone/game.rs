//! A phone game, with the player's notes on it.

use crate::{
    games::{Notes, Recordable, RoundSummary, Settings, Summary},
    rules::phone::Game,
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
        let (game, settings) = (&self.game, self.game.settings());
        let round = RoundSummary { status: game.status(), guesses: game.tries_used() };
        let summary = Summary::of_round(Settings::Phone(settings), round, settings.tries());
        Summary { used_help: game.used_help(), ..summary }
    }

    /// Those that fit every earlier clue.
    fn reasoned_guesses(&self) -> usize {
        let (rows, rule) = (self.game.rows(), self.game.settings().rule());
        let fits =
            |&index: &usize| rows[..index].iter().all(|row| row.fits(rule, rows[index].guess()));
        (0..rows.len()).filter(fits).count()
    }
}
