//! Modal dialogs: a game's options, and the question asked before something is lost.
//!
//! A page draws one while it is open; [`super::Focus`] makes it modal.

use yew::prelude::*;

use super::{Button, Look, group, paragraph, row_of};
use crate::text::Language;

/// Each `key` makes an element of its own, which takes the focus as it opens.
fn dialog(key: &str, name: Html, content: Html, on_close: Callback<()>) -> Html {
    // Escape reports `cancel` at once and `close` a frame later, by when a redraw could reopen it.
    let (oncancel, onclose) = (on_close.reform(drop), on_close.reform(drop));
    html! {
        <dialog {key} aria-labelledby="dialog-name" {oncancel} {onclose}>
            <h2 id="dialog-name">{ name }</h2>
            { content }
        </dialog>
    }
}

/// Fields that Enter submits, as does the main button that follows them, before `other`.
pub(crate) fn form(
    fields: Vec<Html>,
    (label, hook): (String, Option<&'static str>),
    on_submit: Callback<()>,
    other: Option<Html>,
) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    let submit =
        html! { <button class="button" data-look="main" data-testid={hook}>{ label }</button> };
    html! { <form {onsubmit}>{ fields }{ row_of([submit, other.unwrap_or_default()]) }</form> }
}

pub(super) fn options(
    language: Language,
    fields: Vec<Html>,
    on_apply: Callback<()>,
    on_close: Callback<()>,
) -> Html {
    let cancel = Button::new(language.cancel(), on_close.clone()).view();
    let content = form(fields, (language.apply(), Some("apply")), on_apply, Some(cancel));
    dialog("options", language.options().into(), content, on_close)
}

/// Asks before a loss. The focus starts on "Cancel", so a stray Enter loses nothing.
pub(crate) fn ask(
    language: Language,
    (question, consequence): (Html, String),
    way_out: Option<Html>,
    agree: Button,
    on_close: Callback<()>,
) -> Html {
    let cancel = Button::new(language.cancel(), on_close.clone()).view();
    let agree = agree.look(Look::Danger).hook("confirm").once().view();
    let answers = row_of([cancel, way_out.unwrap_or_default(), agree]);
    dialog("question", question, group([paragraph(consequence), answers]), on_close)
}
