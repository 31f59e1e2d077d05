//! How a mystery game stands.

use crate::{
    games::{Method, Recordable, RoundSummary, Settings, Summary},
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

    /// A guess is reasoned if it halved what was left.
    fn method(&self) -> Method {
        let mut method = Method::default();
        for cut in cuts(self) {
            method.count_guess(matches!(cut.aim(), Aim::Middle | Aim::OnlyNumber));
        }
        method
    }
}
