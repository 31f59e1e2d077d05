//! How the class did, as bars.

use yew::prelude::*;

use crate::{challenge::Histogram, text::Language};

pub(super) fn histogram(language: Language, Histogram { won, lost }: &Histogram) -> Html {
    let won = won.iter().map(|bar| (language.bar(bar), bar.rounds));
    let bars: Vec<_> = won.chain([(language.lost_rounds(), *lost)]).collect();
    html! {
        if let Some(tallest @ 1..) = bars.iter().map(|(_, rounds)| *rounds).max() {
            <h3>{ language.class_histogram() }</h3>
            <div class="histogram">
                for (label, rounds) in bars {
                    <div role="img" aria-label={language.rounds_in_bar(&label, rounds)}>
                        <b style={format!("--share:{}", 100 * rounds / tallest)}>{ (rounds > 0).then_some(rounds) }</b>
                        <small>{ &label }</small>
                    </div>
                }
            </div>
        }
    }
}
