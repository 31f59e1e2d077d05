//! Taking in results: a pasted chat, or files.

use gloo_file::File;
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::files,
    challenge::{Challenge, hand_ins_of_chat},
    profile::challenges::{Collected, collect},
    ui::{
        components::{Button, Look, import_button},
        hooks::{AppContext, Notice, use_import, use_language, use_visit},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
}

#[component]
pub(super) fn Collect(&Props { challenge }: &Props) -> Html {
    let (language, visit, field) = (use_language(), use_visit(), use_node_ref());
    let (import, progress) = use_import();
    let onchoose = {
        let (visit, import) = (visit.clone(), import.clone());
        Callback::from(move |chosen| {
            spawn_local(collect_files(visit.clone(), challenge, chosen, import.clone()))
        })
    };
    let onpress = {
        let field = field.clone();
        move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let text = field.value();
            if is_backup(&text) {
                return import.emit(vec![File::new(&language.collect_heading(), &*text)]);
            }
            let collected = hand_ins_of_chat(&text)
                .map(|hand_ins| collect(&visit.profile, challenge, hand_ins));
            // A text that gave trouble stays, to be looked into.
            if collected.as_ref().is_ok_and(Collected::is_all_kept) {
                field.set_value("");
            }
            visit.notify.emit(Some(Notice::Collected(collected)));
        }
    };

    html! {
        <section class="panel">
            <h2>{ language.collect_heading() }</h2>
            <label class="field">
                { language.collect_label() }
                <textarea ref={field} rows="3" spellcheck="false" data-testid="collect" />
            </label>
            <div class="actions">
                <Button label={language.collect_apply()} look={Look::Main} test_id="collect-apply" {onpress} />
                { import_button(language.collect_files(), &onchoose) }
            </div>
            { progress }
        </section>
    }
}

fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"format\"")
}

/// Collects the files that hold hand-ins, and has `import` take the backups.
async fn collect_files(
    visit: AppContext,
    challenge: Challenge,
    chosen: Vec<File>,
    import: Callback<Vec<File>>,
) {
    let (mut hand_ins, mut refused_files, mut backups) = (Vec::new(), Vec::new(), Vec::new());
    for file in chosen {
        let text = files::read(&file).await.map(|read| read.text).unwrap_or_default();
        if is_backup(&text) {
            backups.push(file);
            continue;
        }
        let found = hand_ins_of_chat(&text).unwrap_or_default();
        refused_files.extend(found.iter().all(Result::is_err).then(|| file.name()));
        hand_ins.extend(found);
    }
    if !hand_ins.is_empty() || !refused_files.is_empty() {
        let collected = Collected { refused_files, ..collect(&visit.profile, challenge, hand_ins) };
        visit.notify.emit(Some(Notice::Collected(Ok(collected))));
    }
    import.emit(backups);
}
