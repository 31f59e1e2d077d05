//! How a run's current match stands.

use crate::{
    games::{Method, Outcome, Recordable, RoundSummary, Settings, Summary},
    rules::campaign::{Phase, Run},
};

impl Recordable for Run {
    fn summary(&self) -> Summary {
        let played = self.current();
        let score = played.standing().score();
        Summary {
            settings: Settings::Campaign(played.level()),
            outcome: match played.phase() {
                Phase::Playing | Phase::Shop => Outcome::Unfinished,
                Phase::Over(_) if !played.is_complete() => Outcome::AbandonedMatch,
                Phase::Over(verdict) => Outcome::Match { verdict, score },
            },
            rounds: played.rounds().iter().map(|round| RoundSummary::from(round.game())).collect(),
            score: Some(score),
            used_help: false,
            usual_tries: played.level().tries(),
        }
    }

    fn method(&self) -> Method {
        let mut method = Method::default();
        for round in self.current().rounds() {
            method.add(round.game().method());
        }
        method
    }
}
