//! A player's figures for one kind of game, with a histogram of tries.

use yew::prelude::*;

use crate::{profile::Statistics, text::Language, ui::parts::*};

pub(super) fn card(language: Language, statistics: &Statistics) -> Html {
    let (game, settings) = language.category(statistics.category);
    let count = |label, count: usize| figure(label, bold(language.count(count as u64)));
    let figures = [
        count(language.played(), statistics.played),
        count(language.won(), statistics.won),
        count(language.streak(), statistics.streak.current),
        count(language.best_streak(), statistics.streak.best),
        figure(language.record(), bold(language.best(statistics))),
    ];
    block(
        "statistics",
        [
            subheading(game),
            remark(settings),
            block("figures", figures),
            histogram(language, &statistics.histogram),
        ],
    )
}

fn histogram(language: Language, counts: &[usize]) -> Html {
    let Some(&tallest @ 1..) = counts.iter().max() else { return Html::default() };
    let bar = |(tries, &count): (usize, &usize)| {
        let tries = format!("{tries}{}", if tries == Statistics::MAX_BARS { "+" } else { "" });
        let height = html! {
            <b style={format!("--share:{}", 100 * count / tallest)}>{ (count > 0).then_some(count) }</b>
        };
        picture(Some(language.histogram_bar(&tries, count)), group([height, remark(tries)]))
    };
    group([remark(language.histogram()), block("histogram", (1..).zip(counts).map(bar))])
}
