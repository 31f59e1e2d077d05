//! Small pieces of markup. Each is a function so that the download holds it once.

use yew::prelude::*;

/// The heading of a page that is not a game, where the focus lands.
pub(crate) fn title(text: String) -> Html {
    html! { <h1 tabindex="-1" data-focus="">{ text }</h1> }
}

pub(crate) fn heading(text: String) -> Html {
    html! { <h2>{ text }</h2> }
}

pub(crate) fn subheading(text: String) -> Html {
    html! { <h3>{ text }</h3> }
}

/// Where a form says what is wrong. It is there beforehand, or screen readers would miss it.
pub(crate) fn error(text: Option<String>) -> Html {
    html! { <p class="error" role="status">{ text }</p> }
}

pub(crate) fn paragraph(text: String) -> Html {
    html! { <p>{ text }</p> }
}

/// Something of lesser importance.
pub(crate) fn remark(text: String) -> Html {
    html! { <small>{ text }</small> }
}

/// Words for screen readers only.
pub(crate) fn unseen(text: String) -> Html {
    html! { <span class="unseen">{ text }{ " " }</span> }
}

/// Buttons or links side by side.
pub(crate) fn row_of(actions: Vec<Html>) -> Html {
    html! { <div class="actions">{ actions }</div> }
}

/// A section under its heading.
pub(crate) fn panel(name: String, content: Vec<Html>) -> Html {
    html! { <section class="panel">{ heading(name) }{ content }</section> }
}

/// A large number under its label. With a `hook`, tests can read its plain `value`.
pub(crate) fn figure(label: String, text: String, hook: Option<(&'static str, u64)>) -> Html {
    html! {
        <p class="figure">
            { remark(label) }{ " " }
            <b data-testid={hook.map(|hook| hook.0)} data-value={hook.map(|hook| hook.1.to_string())}>
                { text }
            </b>
        </p>
    }
}

pub(crate) fn hearts(left: usize, used: usize) -> Html {
    // The selector asks for the plain sign rather than the emoji, which takes no colour.
    let (full, hollow) = ("♥\u{FE0E}", "♡");
    html! { <span class="hearts" aria-hidden="true">{ full.repeat(left) }{ hollow.repeat(used) }</span> }
}
