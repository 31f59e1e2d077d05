//! A section that stays folded until its heading is pressed.

use web_sys::Element;
use yew::prelude::*;

use crate::browser::page;

/// `content`, folded under its `summary`.
pub(crate) fn fold(summary: String, content: Html) -> Html {
    // A fold at the foot of the screen would open out of sight, so it is scrolled into view. A fold
    // that Back opens again does not have the focus, and must not scroll.
    let ontoggle = |event: Event| {
        let fold: Element = event.target_unchecked_into();
        if fold.matches("[open]:focus-within") == Ok(true) {
            page::reveal(&fold);
        }
    };
    html! {
        <details class="fold" {ontoggle}><summary>{ summary }</summary><div>{ content }</div></details>
    }
}
