//! How many tries are left.

use yew::prelude::*;

use crate::ui::hooks::use_language;

const MOST_HEARTS: usize = 12;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) left: usize,
    /// With this, the tries are drawn as hearts too, unless there are too many.
    #[prop_or_default]
    pub(crate) used: Option<usize>,
}

#[component]
pub(crate) fn TriesLeft(&Props { left, used }: &Props) -> Html {
    let language = use_language();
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
