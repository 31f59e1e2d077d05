//! How a run stands: its rounds and score, a round's sum, and a match's verdict.

use yew::prelude::*;

use crate::{
    profile::Place,
    rules::{
        Status,
        campaign::{Match, ROUNDS_PER_MATCH, Round, Run, Verdict},
    },
    text::Language,
    ui::{
        mystery::revealed,
        parts::{figure, paragraph, remark},
    },
};

pub(super) fn scoreboard(language: Language, run: &Run) -> Html {
    let standing = run.standing();
    let hooked = |label, hook, value| figure(label, language.count(value), Some((hook, value)));
    let pip = |index: usize| {
        let status = run.current().rounds().get(index).map(|round| round.game().status());
        let (name, sign) = match status {
            Some(Status::Won) => (Some("won"), "✓".to_owned()),
            Some(Status::Lost) => (Some("lost"), "×".to_owned()),
            _ => (status.map(|_| "playing"), (index + 1).to_string()),
        };
        html! { <span role="img" aria-label={language.round(index + 1, status)} data-round={name}>{ sign }</span> }
    };
    html! {
        <div class="scoreboard">
            <div class="pips">{ for (0..ROUNDS_PER_MATCH).map(pip) }</div>
            { hooked(language.maximum(), "n-max", standing.n_max().into()) }
            { hooked(language.score(), "score", standing.score()) }
        </div>
    }
}

/// A finished round's secret, and the arithmetic of its points.
pub(super) fn settlement(language: Language, round: &Round) -> Html {
    let Some(settlement) = round.settlement() else {
        return Html::default();
    };
    html! {
        <div class="settlement">
            { revealed(round.game().secret()) }
            <div>
                <p class="sum">{ language.sum(settlement) }</p>
                { language.penalty(settlement).map(remark) }
            </div>
        </div>
    }
}

pub(super) fn verdict(language: Language, played: &Match, verdict: Verdict, place: Place) -> Html {
    let rounds = language.rounds_won(played.rounds_won(), played.rounds_played());
    html! {
        <div class="verdict" data-victory={(verdict == Verdict::Victory).then_some("")}>
            <h2 data-testid="verdict">{ language.verdict(verdict) }</h2>
            { paragraph(format!("{rounds}, {}", language.points(played.standing().score()))) }
            { paragraph(language.place(place)) }
        </div>
    }
}
