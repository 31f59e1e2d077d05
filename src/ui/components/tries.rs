//! How many tries are left.

use yew::prelude::*;

use crate::text::Language;

const MOST_HEARTS: usize = 12;

/// With the number `used`, the tries are drawn as hearts too, unless there are too many.
pub(crate) fn tries_left(language: Language, left: usize, used: Option<usize>) -> Html {
    html! {
        <div data-testid="tries-left" data-value={left.to_string()}>
            { used.filter(|used| left + used <= MOST_HEARTS).map(|used| hearts(left, used)) }
            { language.tries_left(left) }
        </div>
    }
}

pub(crate) fn hearts(left: usize, used: usize) -> Html {
    // The selector asks for the plain sign rather than the emoji, which takes no colour.
    let (full, hollow) = ("♥\u{FE0E}", "♡");
    html! { <span class="hearts" aria-hidden="true">{ full.repeat(left) + &hollow.repeat(used) }</span> }
}
