//! Handing a text to another app, and saying what became of it.

use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use super::use_language;
use crate::browser::share::{Delivery, deliver};

/// Returns the callback that sends a text, and what to draw below the button afterwards. That is
/// "Copied" or, if the browser refused, the text itself to copy by hand.
#[hook]
pub(crate) fn use_sending() -> (Callback<String>, Html) {
    let language = use_language();
    let to_copy = use_node_ref();
    let sent = use_state(|| None::<(Delivery, String)>);
    use_effect_with((to_copy.clone(), (*sent).clone()), |(to_copy, _)| {
        if let Some(text) = to_copy.cast::<HtmlTextAreaElement>() {
            // An element that cannot take the focus leaves it where it is.
            let _ = text.focus();
            text.select();
        }
    });
    let outcome = html! {
        <>
            <p class="announcement sent" role="status">
                { matches!(*sent, Some((Delivery::Copied, _))).then(|| language.copied()) }
            </p>
            if let Some((Delivery::Failed, text)) = &*sent {
                <label class="field">
                    { language.copy_by_hand() }
                    <textarea ref={to_copy} readonly=true rows={text.lines().count().clamp(3, 6).to_string()} value={text.clone()} />
                </label>
            }
        </>
    };
    let send = Callback::from(move |text: String| {
        let sent = sent.setter();
        let delivery = deliver(&text);
        spawn_local(async move { sent.set(Some((delivery.await, text))) });
    });
    (send, outcome)
}
