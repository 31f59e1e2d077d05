//! The shop: a card per item, with its price and what it buys.

use yew::prelude::*;

use crate::{
    rules::campaign::{Item, Odds, Run},
    text::{Language, Refusal},
    ui::parts::*,
};

pub(super) fn shop(language: Language, run: &Run, on_buy: Callback<Item>) -> Html {
    let (standing, level) = (run.standing(), run.current().level());
    let card = |item: Item, hook| {
        let price = item.price(standing.n_max());
        let details = match item.odds(standing, level) {
            Ok(with) => vec![
                remark(language.item_effect(item, with)),
                remark(language.odds(Odds::of(standing, level), with)),
            ],
            Err(error) => vec![remark(language.refusal(Refusal::Shop(error)))],
        };
        html! {
            <button
                type="button"
                class="item"
                data-testid={hook}
                data-price={price.to_string()}
                data-on-sale={standing.after_buying(item).is_ok().then_some("")}
                onclick={Button::on_click(on_buy.reform(move |()| item), true)}
            >
                { bold(language.item(item)) }{ details }{ words("span", "price", language.points(price)) }
            </button>
        }
    };
    let cards = block("shop", [card(Item::Life, "buy-life"), card(Item::Shrink, "buy-shrink")]);
    group([heading(language.shop()), cards])
}
