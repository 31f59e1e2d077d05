//! Fields with a main button, which Enter presses.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, Look};
use crate::ui::hooks::use_language;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The main button's label.
    pub(crate) submit: AttrValue,
    pub(crate) onsubmit: Callback<()>,
    #[prop_or(Look::Main)]
    pub(crate) look: Look,
    #[prop_or_default]
    pub(crate) test_id: Option<&'static str>,
    #[prop_or_default]
    pub(crate) oncancel: Option<Callback<()>>,
    pub(crate) children: Html,
}

/// It never waits for the browser's `submit` event, which a sandboxed frame does not send.
#[component]
pub(crate) fn Form(props: &Props) -> Html {
    let language = use_language();
    let onkeydown = props.onsubmit.filter_reform(|event: KeyboardEvent| {
        let is_in_field = event.target_dyn_into::<HtmlInputElement>().is_some();
        let is_enter = event.key() == "Enter" && !event.is_composing() && !event.repeat();
        if !(is_in_field && is_enter) {
            return None;
        }
        event.prevent_default();
        Some(())
    });

    html! {
        <form onkeydown={move |event| _ = onkeydown.emit(event)}>
            { props.children.clone() }
            <div class="actions">
                <Button label={&props.submit} look={props.look} test_id={props.test_id} onpress={&props.onsubmit} />
                if let Some(oncancel) = &props.oncancel {
                    <Button label={language.cancel()} onpress={oncancel} />
                }
            </div>
        </form>
    }
}
