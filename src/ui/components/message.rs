//! The live region that answers each move.

use yew::prelude::*;

use crate::{games::Entry, ui::hooks::use_language};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    #[prop_or_default]
    pub(crate) entry: Entry,
    /// The message to show, unless an entry was just refused.
    pub(crate) children: Html,
    /// A button or a link to show after the message or the refusal.
    #[prop_or_default]
    pub(crate) offer: Html,
}

#[component]
pub(crate) fn Message(Props { entry, children, offer }: &Props) -> Html {
    let language = use_language();
    html! {
        <div id="message" role="status" data-testid="message" data-refused={entry.refusal().map(|_| "")}>
            // Each refusal is a new element: screen readers skip a text that is unchanged.
            <div key={entry.refusals()}>
                if let Some(refusal) = entry.refusal() {
                    { language.refusal(refusal) }
                } else {
                    { children.clone() }
                }
                { " " }{ offer.clone() }
            </div>
        </div>
    }
}
