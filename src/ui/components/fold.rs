//! What is one press away.

use web_sys::Element;
use yew::prelude::*;

use crate::browser::page;

/// `content`, folded under its `summary`.
pub(crate) fn fold(summary: String, content: Html) -> Html {
    // At the foot of the screen, it would open out of sight. One that Back opens has no focus.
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
