//! How a run stands: its rounds and score, a round's sum, and a match's verdict.

use yew::prelude::*;

use crate::{
    profile::Place,
    rules::{
        Status,
        campaign::{Match, ROUNDS_PER_MATCH, Round, Run, Verdict},
    },
    text::Language,
    ui::{mystery::revealed, parts::*},
};

pub(super) fn scoreboard(language: Language, run: &Run) -> Html {
    let standing = run.standing();
    let count =
        |label, hook, value: u64| figure(label, hooked(hook, &value, bold(language.count(value))));
    let pip = |index: usize| {
        let status = run.current().rounds().get(index).map(|round| round.game().status());
        let (class, sign) = match status {
            Some(Status::Won) => ("won", "✓".to_owned()),
            Some(Status::Lost) => ("lost", "×".to_owned()),
            Some(Status::Playing) => ("playing", (index + 1).to_string()),
            None => ("", (index + 1).to_string()),
        };
        picture(Some(language.round(index + 1, status)), words("span", class, sign))
    };
    block(
        "scoreboard",
        [
            block("pips", (0..ROUNDS_PER_MATCH).map(pip)),
            count(language.maximum(), "n-max", standing.n_max().into()),
            count(language.score(), "score", standing.score()),
        ],
    )
}

/// A finished round's secret, and the arithmetic of its points.
pub(super) fn settlement(language: Language, round: &Round) -> Html {
    let Some(settlement) = round.settlement() else {
        return Html::default();
    };
    let penalty = language.penalty(settlement).map(remark).unwrap_or_default();
    let sums = block("", [words("p", "sum", language.sum(settlement)), penalty]);
    block("settlement", [revealed(round.game().secret()), sums])
}

pub(super) fn verdict(language: Language, played: &Match, verdict: Verdict, place: Place) -> Html {
    let rounds = language.rounds_won(played.rounds_won(), played.rounds_played());
    let class = if verdict == Verdict::Victory { "verdict victory" } else { "verdict" };
    block(
        class,
        [
            html! { <h2 data-testid="verdict">{ language.verdict(verdict) }</h2> },
            paragraph(rounds),
            paragraph(language.place(place)),
        ],
    )
}
