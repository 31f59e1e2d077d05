//! Taking in results: a pasted chat, or files.

use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::files,
    challenge::{Challenge, hand_ins_of_chat},
    profile::class,
    ui::{
        components::{Button, Look},
        hooks::{Notice, use_language, use_visit},
        pages::scores::{import_files, import_progress},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
}

#[component]
pub(super) fn Collect(&Props { challenge }: &Props) -> Html {
    let (language, visit, chat) = (use_language(), use_visit(), use_node_ref());
    let progress = use_state(|| None::<f64>);
    let onchange = {
        let (visit, progress) = (visit.clone(), progress.setter());
        move |event: Event| {
            let chosen = files::take_chosen(&event.target_unchecked_into());
            spawn_local(import_files(visit.clone(), chosen, progress.clone()));
        }
    };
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
                <label class="button file">
                    { language.collect_files() }
                    <input type="file" multiple=true accept=".json,.txt,application/json" data-testid="import" {onchange} />
                </label>
            </div>
            { progress.map(|share| import_progress(language, share)) }
        </section>
    }
}
