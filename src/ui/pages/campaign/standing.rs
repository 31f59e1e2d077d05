//! How a run stands: its rounds and score, a round's sum, and a match's verdict.

use yew::prelude::*;

use crate::{
    profile::{
        Id,
        scores::high_scores::{HighScores, Place, reaches_undefeated},
    },
    rules::{
        Status,
        campaign::{Match, Phase, ROUNDS_PER_MATCH, Round, Run, Verdict},
    },
    text::Language,
    ui::{
        components::Icon,
        hooks::{use_history, use_language, use_player, use_stored},
        pages::{game::confetti, mystery::revealed},
        players::PlayersLink,
        route::Route,
    },
};

/// The rounds, the maximum and the score. The `marathon` badge stands under the rounds.
pub(super) fn scoreboard(language: Language, run: &Run, marathon: Option<Html>) -> Html {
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
            <div class="pips">{ for (0..ROUNDS_PER_MATCH).map(pip) }{ marathon }</div>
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

/// The card that a match ends on. Only a wide screen has room for its `points`, round by round.
pub(super) fn verdict(
    language: Language,
    verdict: Verdict,
    points: Html,
    rank: Option<Html>,
) -> Html {
    html! {
        <div class="verdict" data-won={(verdict == Verdict::Victory).then_some("")}>
            <h2 data-testid="verdict">{ language.verdict(verdict) }</h2>
            { points }
            { rank }
            if verdict == Verdict::Victory {
                { confetti() }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RankProps {
    pub(super) run: Id,
    pub(super) played: Match,
}

/// The run's place, which leads to its table. A player with no name is invited to give one.
#[component]
pub(super) fn Rank(RankProps { run, played }: &RankProps) -> Html {
    let language = use_language();
    let player = use_player();
    let place = *use_history((run.clone(), played.number()), |history, (run, _)| {
        HighScores::new(history, played.level()).place_of(run, played)
    });
    let is_in_marathon = use_is_in_marathon(run, played);
    // A later match can only count for the Marathon, and no longer does after a defeat.
    let could_be_ranked = played.number() == 1 || is_in_marathon;
    html! {
        <div class="rank">
            if could_be_ranked || place != Place::Unranked {
                <a href={Route::Scores}>{ language.place(place) }</a>
            }
            if place != Place::Unranked && player.name.is_anonymous() {
                <PlayersLink label={language.sign_score()} />
            }
            if !is_in_marathon {
                <small>{ language.marathon_stops() }</small>
            }
        </div>
    }
}

/// Whether the run still counts for the Marathon table.
#[component]
pub(super) fn MarathonBadge(RankProps { run, played }: &RankProps) -> Html {
    let language = use_language();
    let is_in_marathon = use_is_in_marathon(run, played);
    html! {
        <p class="marathon" data-testid="marathon" data-value={is_in_marathon.to_string()}>
            if is_in_marathon {
                { Icon::Flame.view() }{ language.in_marathon() }
            } else {
                { language.marathon_over() }
            }
        </p>
    }
}

/// Whether `run` has had no defeat, up to and including the match `played`.
#[hook]
fn use_is_in_marathon(run: &Id, played: &Match) -> bool {
    let number = played.number();
    // A first match has none before it, so its page does not wait for the history to be read.
    let began_undefeated = *use_stored((run.clone(), number), |profile, _| {
        number == 1 || reaches_undefeated(&profile.history(), run, number)
    });
    began_undefeated && played.phase() != Phase::Over(Verdict::Defeat)
}
