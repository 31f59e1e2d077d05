//! How a mystery game stands.

use crate::{
    games::{Recordable, RoundSummary, Settings, Summary},
    rules::mystery::Game,
    solver::{Aim, cuts},
};

const TRIES_TO_HALVE_A_HUNDRED: usize = 7;

impl From<&Game> for RoundSummary {
    fn from(game: &Game) -> Self {
        Self { status: game.status(), guesses: game.rows().len() }
    }
}

impl Recordable for Game {
    fn summary(&self) -> Summary {
        let usual_tries =
            self.settings().limit().unwrap_or(usize::MAX).min(TRIES_TO_HALVE_A_HUNDRED);
        Summary::of_round(Settings::Mystery(self.settings()), self.into(), usual_tries)
    }

    /// Those that halved what was left.
    fn reasoned_guesses(&self) -> usize {
        cuts(self)
            .into_iter()
            .filter(|cut| matches!(cut.aim(), Aim::Middle | Aim::OnlyNumber))
            .count()
    }
}
