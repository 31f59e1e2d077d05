//! How many tries are left.

use yew::prelude::*;

use crate::text::Language;

const MOST_HEARTS: usize = 12;

/// If `used` is given, the tries are also drawn as hearts, unless there would be too many.
pub(crate) fn tries_left(language: Language, left: usize, used: Option<usize>) -> Html {
    html! {
        <div data-testid="tries-left" data-value={left.to_string()}>
            { used.filter(|used| left + used <= MOST_HEARTS).map(|used| hearts(left, used)) }
            { language.tries_left(left) }
        </div>
    }
}

pub(crate) fn hearts(left: usize, used: usize) -> Html {
    // U+FE0E asks for the plain sign rather than the emoji, whose colour cannot be changed.
    let full = "♥\u{FE0E}";
    let hollow = "♡";
    html! { <span class="hearts" aria-hidden="true">{ full.repeat(left) + &hollow.repeat(used) }</span> }
}
