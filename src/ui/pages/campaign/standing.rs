//! How a run stands: its rounds and score, a round's sum, and a match's verdict.

use yew::prelude::*;

use crate::{
    profile::{
        Id,
        scores::high_scores::{HighScores, Place},
    },
    rules::{
        Status,
        campaign::{Match, ROUNDS_PER_MATCH, Round, Run, Verdict},
    },
    text::Language,
    ui::{
        hooks::{use_history, use_language, use_player},
        pages::mystery::revealed,
        players::PlayersLink,
        route::Route,
    },
};

pub(super) fn scoreboard(language: Language, run: &Run) -> Html {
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
            for (label, test_id, value) in figures {
                <div class="figure">
                    <small>{ label }</small>
                    <b data-testid={test_id} data-value={value.to_string()}>{ language.count(value) }</b>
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

pub(super) fn verdict(language: Language, verdict: Verdict, rank: Option<Html>) -> Html {
    html! {
        <div class="verdict" data-victory={(verdict == Verdict::Victory).then_some("")}>
            <h2 data-testid="verdict">{ language.verdict(verdict) }</h2>
            { rank }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RankProps {
    pub(super) run: Id,
    pub(super) played: Match,
}

/// The run's place, which leads to its table. A player with no name is offered to sign it.
#[component]
pub(super) fn Rank(RankProps { run, played }: &RankProps) -> Html {
    let (language, player) = (use_language(), use_player());
    let place = *use_history((run.clone(), played.number()), |history, (run, _)| {
        HighScores::new(history, played.level()).place_of(run, played)
    });
    html! {
        <div class="rank">
            <a href={Route::Scores}>{ language.place(place) }</a>
            if place != Place::Unranked && player.name.as_str().is_empty() {
                <PlayersLink label={language.sign_score()} />
            }
        </div>
    }
}
