//! How a run stands: its rounds and score, a round's sum, and a match's verdict.

use yew::prelude::*;

use crate::{
    profile::{Id, scores::high_scores::HighScores},
    rules::{
        Status,
        campaign::{self, Match, ROUNDS_PER_MATCH, Round, Run},
    },
    text::Language,
    ui::{
        hooks::{use_history, use_language},
        pages::mystery::revealed,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct ScoreboardProps {
    pub(super) run: Run,
}

#[component]
pub(super) fn Scoreboard(ScoreboardProps { run }: &ScoreboardProps) -> Html {
    let language = use_language();
    let standing = run.standing();
    let pip = |index: usize| {
        let status = run.current().rounds().get(index).map(|round| round.game().status());
        let (name, sign) = match status {
            Some(Status::Won) => ("won", "✓".to_owned()),
            Some(Status::Lost) => ("lost", "×".to_owned()),
            Some(Status::Playing) => ("playing", (index + 1).to_string()),
            None => ("to-come", (index + 1).to_string()),
        };
        html! { <span role="img" aria-label={language.round(index + 1, status)} data-round={name}>{ sign }</span> }
    };
    let figures = [
        (language.maximum(), "n-max", standing.n_max().into()),
        (language.score(), "score", standing.score()),
    ];

    html! {
        <div class="scoreboard">
            <div class="pips">{ for (0..ROUNDS_PER_MATCH).map(pip) }</div>
            for (label, hook, value) in figures {
                <div class="figure">
                    <small>{ label }</small>
                    <b data-testid={hook} data-value={value.to_string()}>{ language.count(value) }</b>
                </div>
            }
        </div>
    }
}

/// A finished round's secret, and the arithmetic of its points.
pub(super) fn settlement(language: Language, round: &Round) -> Html {
    html! {
        if let Some(settlement) = round.settlement() {
            <div class="settlement">
                { revealed(round.game().secret()) }
                <div>
                    <p class="sum">{ language.sum(settlement) }</p>
                    <small>{ language.penalty(settlement) }</small>
                </div>
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct VerdictProps {
    pub(super) verdict: campaign::Verdict,
    pub(super) played: Match,
    /// The run whose place in the high scores is told.
    pub(super) run: Option<Id>,
}

#[component]
pub(super) fn Verdict(VerdictProps { verdict, played, run }: &VerdictProps) -> Html {
    let language = use_language();
    let place = use_history(run.clone(), |history, run| {
        Some(HighScores::new(history, played.level()).place_of(run.as_ref()?, played))
    });
    html! {
        <div class="verdict" data-victory={(*verdict == campaign::Verdict::Victory).then_some("")}>
            <h2 data-testid="verdict">{ language.verdict(*verdict) }</h2>
            <p>{ language.rounds_won(played.rounds_won(), played.rounds_played()) }</p>
            <p>{ place.map(|place| language.place(place)) }</p>
        </div>
    }
}
