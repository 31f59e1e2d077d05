//! Modal dialogs. A page draws one for as long as it is open.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Button, Look};
use crate::{
    browser::navigation,
    ui::{focus, hooks::use_language},
};

#[derive(PartialEq, Properties)]
pub(crate) struct DialogProps {
    pub(crate) title: AttrValue,
    pub(crate) onclose: Callback<()>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Dialog(DialogProps { title, onclose, children }: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            show(dialog);
        }
        navigation::add_dialog_entry();
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
            // Closing gives the focus back to the button that opened it. A game needs it in its entry.
            focus::to(".game [data-focus]");
        }
    });
    // The browser must not close the dialog itself. The page closes it by no longer drawing it.
    let oncancel = onclose.reform(|event: Event| event.prevent_default());

    html! {
        <dialog ref={node} tabindex="-1" aria-label={title} {oncancel}>
            <h2 dir="auto">{ title }</h2>
            { children.clone() }
        </dialog>
    }
}

/// Opens it at its top. The browser would scroll down to its first control, however far that is.
fn show(dialog: &HtmlDialogElement) {
    // It fails only on a dialog that is already open.
    let _ = dialog.show_modal();
    // A focus ring on the first choice would make that choice look selected.
    if focus::is_on("[type=radio]") {
        focus::to("dialog[open] [type=radio]:checked");
    }
    if dialog.scroll_top() > 0 {
        let _ = dialog.focus();
        dialog.set_scroll_top(0);
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct QuestionProps {
    pub(crate) title: AttrValue,
    /// What agreeing will do.
    pub(crate) consequence: AttrValue,
    pub(crate) agree: AttrValue,
    pub(crate) onagree: Callback<()>,
    pub(crate) oncancel: Callback<()>,
    /// Another button, such as one that saves a copy first.
    #[prop_or_default]
    pub(crate) children: Html,
}

/// Asks before a loss. The focus starts on "Cancel", so a stray Enter loses nothing.
#[component]
pub(crate) fn Question(props: &QuestionProps) -> Html {
    let language = use_language();
    html! {
        <Dialog title={&props.title} onclose={&props.oncancel}>
            <p>{ &props.consequence }</p>
            <div class="actions">
                <Button label={language.cancel()} onpress={&props.oncancel} />
                { props.children.clone() }
                <Button label={&props.agree} look={Look::Danger} test_id="confirm" onpress={&props.onagree} />
            </div>
        </Dialog>
    }
}
