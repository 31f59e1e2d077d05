//! The parts of the card that a phone game or a puzzle ends on.

use yew::prelude::*;

/// The row of large figures at the top of a card.
pub(crate) fn card_figures(figures: Html) -> Html {
    html! { <div class="card-figures">{ figures }</div> }
}

/// A large `value` above its `label`, as in "4/6 tries". `out_of` is the 6.
pub(crate) fn card_figure(value: Html, out_of: Option<usize>, label: String) -> Html {
    html! {
        <>
            <b>
                { value }
                if let Some(out_of) = out_of {
                    <span>{ format!("/{out_of}") }</span>
                }
            </b>
            { " " }<small>{ label }</small>
        </>
    }
}

/// Confetti that falls once over the page. Each element is a whole handful, drawn by its shadows.
pub(crate) fn confetti() -> Html {
    html! { <div class="confetti" aria-hidden="true"><i /><i /><i /></div> }
}
