//! In a newcomer's first game, the first clue is explained tile by tile.

use yew::prelude::*;

use super::tile;
use crate::{
    rules::phone::{Meaning, Row, Rule},
    ui::hooks::use_language,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(super) rule: Rule,
    pub(super) row: Row,
}

/// It stands in place of the empty rows, until the second guess.
#[component]
pub(crate) fn FirstClue(&Props { rule, row }: &Props) -> Html {
    let language = use_language();
    let places = 0..row.guess().length().get();
    html! {
        <ul class="first-clue">
            for meaning in places.filter_map(|place| Meaning::of(rule, &row, place)) {
                <li>
                    <span aria-hidden="true">{ tile(meaning.digit, Some(meaning.mark)) }</span>
                    { language.first_clue_tile(meaning) }
                </li>
            }
        </ul>
    }
}
