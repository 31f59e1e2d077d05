//! The shop: a card per item, with its price and what it buys.

use yew::prelude::*;

use crate::{
    rules::campaign::{Item, Level, Odds, Standing},
    ui::{focus, hooks::use_language},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) standing: Standing,
    pub(super) level: Level,
    pub(super) onbuy: Callback<Item>,
}

#[component]
pub(super) fn Shop(&Props { standing, level, ref onbuy }: &Props) -> Html {
    let language = use_language();
    let details = |item: Item| match item.odds(standing, level) {
        Ok(with) => {
            vec![language.item_effect(item, with), language.odds(Odds::of(standing, level), with)]
        }
        Err(error) => vec![language.refusal(error.into())],
    };

    html! {
        <>
            <h2>{ language.shop() }</h2>
            // A click leaves the focus where it is, or Enter would buy again.
            <div class="shop" onmousedown={focus::keep_in_entry}>
                for (item, hook) in [(Item::Life, "buy-life"), (Item::Shrink, "buy-shrink")] {
                    <button
                        type="button"
                        class="item"
                        data-testid={hook}
                        data-price={item.price(standing.n_max()).to_string()}
                        data-on-sale={standing.after_buying(item).is_ok().then_some("")}
                        onclick={onbuy.reform(move |_| item)}
                    >
                        <b>{ language.item(item) }</b>
                        for detail in details(item) {
                            <small>{ detail }</small>
                        }
                        <span class="price">{ language.points(item.price(standing.n_max())) }</span>
                    </button>
                }
            </div>
        </>
    }
}
