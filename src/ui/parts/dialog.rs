//! Modal dialogs: a game's options, and the question asked before something is lost.
//!
//! A page draws one while it is open; [`super::Focus`] makes it modal.

use yew::prelude::*;

use super::{Button, Look, group, paragraph, row_of};
use crate::text::Language;

/// What is open over a game, with the settings that the next game would have.
#[derive(Clone, Copy)]
pub(crate) enum Dialog<Settings> {
    Options(Settings),
    Confirm(Settings),
}

fn dialog(name: String, content: Html, on_close: Callback<()>) -> Html {
    // Escape reports `cancel` at once and `close` a frame later, by when a redraw could reopen it.
    let (oncancel, onclose) = (on_close.reform(drop), on_close.reform(drop));
    html! {
        <dialog key={name.clone()} aria-labelledby="dialog-name" {oncancel} {onclose}>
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

pub(crate) fn options(
    language: Language,
    fields: Vec<Html>,
    on_apply: Callback<()>,
    on_close: Callback<()>,
) -> Html {
    let cancel = Button::new(language.cancel(), on_close.clone()).view();
    let content = form(fields, (language.apply(), Some("apply")), on_apply, Some(cancel));
    dialog(language.options(), content, on_close)
}

/// Asks before a game under way is replaced.
pub(crate) fn give_up(
    language: Language,
    consequence: String,
    on_agree: Callback<()>,
    on_close: Callback<()>,
) -> Html {
    let agree = Button::new(language.give_up(), on_agree);
    ask(language, (language.give_up_question(), consequence), None, agree, on_close)
}

/// Asks before a loss. The focus starts on "Cancel", so a stray Enter loses nothing.
pub(crate) fn ask(
    language: Language,
    (question, consequence): (String, String),
    way_out: Option<Html>,
    agree: Button,
    on_close: Callback<()>,
) -> Html {
    let cancel = Button::new(language.cancel(), on_close.clone()).view();
    let agree = agree.look(Look::Danger).hook("confirm").once().view();
    let answers = row_of([cancel, way_out.unwrap_or_default(), agree]);
    dialog(question, group([paragraph(consequence), answers]), on_close)
}
