//! Taking in results: a pasted chat, or files.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    challenge::{Challenge, hand_ins_of_chat},
    profile::challenges::class,
    ui::{
        components::{Button, Look, import_button},
        hooks::{Notice, use_import, use_language, use_visit},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
}

#[component]
pub(super) fn Collect(&Props { challenge }: &Props) -> Html {
    let (language, visit, chat) = (use_language(), use_visit(), use_node_ref());
    let (import, progress) = use_import();
    let onpress = {
        let chat = chat.clone();
        move |()| {
            let Some(chat) = chat.cast::<HtmlTextAreaElement>() else { return };
            let collected = hand_ins_of_chat(&chat.value())
                .map(|hand_ins| class::collect(&visit.profile, challenge, hand_ins));
            // A text that gave trouble stays, to be looked into.
            if collected.is_ok_and(|collected| collected.is_all_kept()) {
                chat.set_value("");
            }
            visit.notify.emit(Some(Notice::Collected(collected)));
        }
    };

    html! {
        <section class="panel">
            <h2>{ language.collect_heading() }</h2>
            <p>{ language.collect_help() }</p>
            <label class="field">
                { language.collect_label() }
                <textarea ref={chat} rows="3" spellcheck="false" data-testid="collect" />
                <small>{ language.collect_limit() }</small>
            </label>
            <div class="actions">
                <Button label={language.collect_apply()} look={Look::Main} hook="collect-apply" {onpress} />
                { import_button(language.collect_files(), &import) }
            </div>
            { progress }
        </section>
    }
}
