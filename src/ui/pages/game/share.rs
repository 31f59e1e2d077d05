//! The button that shares a result.

use yew::prelude::*;

use crate::ui::{
    components::{Button, Icon, Look},
    hooks::{use_app_context, use_language, use_sending},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Writes the result, when the button is pressed.
    pub(crate) result: Callback<(), String>,
    /// The page that the result links to.
    pub(crate) route: Route,
    pub(crate) look: Look,
}

/// The button, and below its row of buttons a word on what became of the text.
#[component]
pub(crate) fn Share(Props { result, route, look }: &Props) -> Html {
    let language = use_language();
    let context = use_app_context();
    let (send, outcome) = use_sending();
    // A copy of the site that runs from a disk has no address to link to.
    let link =
        if context.address.is_some() { context.link_to(route.clone()) } else { String::new() };
    let result = result.clone();
    let onpress = send.reform(move |()| result.emit(()) + &link);
    html! {
        <>
            <Button label={language.share()} icon={Icon::Share} look={*look} test_id="share" {onpress} />
            <div class="sharing">{ outcome }</div>
        </>
    }
}
