//! What is one press away.

use yew::prelude::*;

/// `content`, folded under its `summary`.
pub(crate) fn fold(summary: String, content: Html) -> Html {
    html! { <details class="fold"><summary>{ summary }</summary><div>{ content }</div></details> }
}
