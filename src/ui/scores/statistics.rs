//! A player's figures for one kind of game, with a histogram of tries.

use yew::prelude::*;

use crate::{
    profile::Statistics,
    text::Language,
    ui::parts::{figure, remark, subheading},
};

pub(super) fn card(language: Language, statistics: &Statistics) -> Html {
    let (game, settings) = language.category(statistics.category);
    let count = |label, count: usize| figure(label, language.count(count as u64), None);
    let figures = vec![
        count(language.played(), statistics.played),
        count(language.won(), statistics.won),
        count(language.streak(), statistics.streak.current),
        count(language.best_streak(), statistics.streak.best),
        figure(language.record(), language.best(statistics), None),
    ];
    html! {
        <div class="statistics">
            { subheading(game) }
            { remark(settings) }
            <div class="figures">{ figures }</div>
            { remark(language.histogram()) }
            { histogram(language, &statistics.histogram) }
        </div>
    }
}

fn histogram(language: Language, counts: &[usize]) -> Html {
    let tallest = counts.iter().copied().fold(1, usize::max);
    let bar = |(tries, &count): (usize, &usize)| {
        let tries = format!("{tries}{}", if tries == Statistics::MAX_BARS { "+" } else { "" });
        html! {
            <div
                role="img"
                aria-label={language.histogram_bar(&tries, count)}
                style={format!("--share:{}", 100 * count / tallest)}
            >
                <b>{ (count > 0).then_some(count) }</b>{ remark(tries) }
            </div>
        }
    };
    html! { <div class="histogram">{ for (1..).zip(counts).map(bar) }</div> }
}
