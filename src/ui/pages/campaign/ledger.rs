//! A match's points, line by line: what each round paid, and what was bought.

use yew::prelude::*;

use crate::{rules::campaign::Match, text::Language};

pub(super) fn ledger(language: Language, played: &Match) -> Html {
    let purchases = |round: usize| {
        let made =
            played.purchases().iter().filter(move |purchase| purchase.before_round() == round);
        made.map(|&purchase| html! { <li data-spent="">{ language.purchase(purchase) }</li> })
    };
    html! {
        <ul class="ledger">
            if played.number() > 1 {
                <li>{ language.carried_over(&language.points(played.opening().score())) }</li>
            }
            for (index, round) in played.rounds().iter().enumerate() {
                { for purchases(index) }
                if let Some(settlement) = round.settlement() {
                    <li>
                        <small>{ language.round(index + 1, Some(round.game().status())) }</small>{ " " }
                        { language.sum(settlement) }
                    </li>
                }
            }
            // A match can be given up in the shop.
            { for purchases(played.rounds().len()) }
        </ul>
    }
}
