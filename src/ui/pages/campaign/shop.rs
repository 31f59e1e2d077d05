//! The shop: a card per item, with its price and what it buys.

use yew::prelude::*;

use crate::{
    rules::campaign::{Item, Odds, Run},
    text::Language,
    ui::focus,
};

pub(super) fn shop(language: Language, run: &Run, onbuy: &Callback<Item>) -> Html {
    let standing = run.standing();
    let level = run.current().level();
    let details = |item: Item| match item.odds(standing, level) {
        Ok(with) => vec![
            language.item_effect(item, with),
            language.item_worth(item, Odds::of(standing, level), with),
        ],
        Err(error) => vec![language.refusal(error.into())],
    };

    // A click leaves the focus where it is, or Enter would buy again.
    html! {
        <section class="shop" onmousedown={focus::keep_in_entry}>
            <h2>{ language.shop() }</h2>
            for (item, test_id) in [(Item::Life, "buy-life"), (Item::Shrink, "buy-shrink")] {
                <button
                    type="button"
                    class="item"
                    data-testid={test_id}
                    data-price={item.price(standing.n_max()).to_string()}
                    data-on-sale={standing.after_buying(item).is_ok().then_some("")}
                    onclick={onbuy.reform(move |_| item)}
                >
                    { picture(item) }
                    <b>{ language.item(item) }</b>
                    for detail in details(item) {
                        <small>{ detail }</small>
                    }
                    <span class="price">{ language.points(item.price(standing.n_max())) }</span>
                </button>
            }
        </section>
    }
}

/// A heart for a life, and two arrows that close on the number line for a shrink.
fn picture(item: Item) -> Html {
    let path = match item {
        Item::Life => "M24 22 14 12a6 6 0 0 1 10-6 6 6 0 0 1 10 6z",
        Item::Shrink => "M17 8h14v8H17zM2 12h10M8 8l4 4-4 4M46 12H36M40 8l-4 4 4 4",
    };
    html! { <svg viewBox="0 0 48 24" aria-hidden="true"><path d={path} /></svg> }
}
