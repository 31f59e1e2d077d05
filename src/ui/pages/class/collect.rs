//! Taking in results: a pasted chat, or files that were chosen or dropped.

use std::rc::Rc;

use gloo_file::File;
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::files,
    challenge::{Challenge, ChatError, hand_ins_of_chat},
    profile::{
        backup::{ImportError, is_backup},
        challenges,
    },
    ui::{
        components::{Button, Look, import_button},
        hooks::{
            AppContext, CollectReport, Notice, Progress, import_files, use_app_context,
            use_import_progress, use_language,
        },
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
}

#[component]
pub(super) fn Collect(&Props { challenge }: &Props) -> Html {
    let language = use_language();
    let context = use_app_context();
    let field = use_node_ref();
    let (onfiles, progress_bar) = use_collect_files(Some(challenge));
    let onpress = {
        let field = field.clone();
        let onfiles = onfiles.clone();
        move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let text = field.value();
            if is_backup(&text) {
                field.set_value("");
                return onfiles.emit(vec![File::new(&language.pasted_text(), &*text)]);
            }
            let mut report = CollectReport::default();
            match hand_ins_of_chat(&text) {
                Ok(found) => {
                    report.hand_ins = challenges::collect(&context.profile, challenge, found)
                }
                Err(cause) => report.refused.push((None, cause)),
            }
            // A text that gave trouble stays in the field, for the teacher to look into.
            if report.hand_ins.is_all_kept() {
                field.set_value("");
            }
            context.notify.emit(Some(Notice::Collected(Rc::new(report))));
        }
    };

    html! {
        <section class="panel" ondragover={accept_files} ondrop={on_dropped_files(&onfiles)}>
            <h2>{ language.collect_heading() }</h2>
            <label class="field">
                { language.collect_label() }
                <textarea ref={field} rows="3" spellcheck="false" data-testid="collect" />
            </label>
            <div class="actions">
                <Button label={language.collect_apply()} look={Look::Main} test_id="collect-apply" {onpress} />
                { import_button(language.collect_files(), &onfiles) }
            </div>
            { progress_bar }
        </section>
    }
}

/// The teachers' page's button for the file of « Vers un autre appareil ». The class is then in
/// that page's list.
#[component]
pub(crate) fn ReceiveClass() -> Html {
    let language = use_language();
    let (onfiles, progress_bar) = use_collect_files(None);
    html! {
        <div ondragover={accept_files} ondrop={on_dropped_files(&onfiles)}>
            <div class="actions">{ import_button(language.receive_class(), &onfiles) }</div>
            { progress_bar }
        </div>
    }
}

/// Lets files be dropped. Dragged text is left to the browser, which puts it in the field.
fn accept_files(event: DragEvent) {
    if files::is_dragging_files(&event) {
        event.prevent_default();
    }
}

fn on_dropped_files(onfiles: &Callback<Vec<File>>) -> Callback<DragEvent> {
    let onfiles = onfiles.clone();
    Callback::from(move |event: DragEvent| {
        let dropped = files::dropped(&event);
        if !dropped.is_empty() {
            event.prevent_default();
            onfiles.emit(dropped);
        }
    })
}

/// What collects files on the page of `challenge`, and the bar to draw while it works.
#[hook]
fn use_collect_files(challenge: Option<Challenge>) -> (Callback<Vec<File>>, Html) {
    let context = use_app_context();
    let (progress, bar) = use_import_progress();
    let onfiles = move |chosen: Vec<File>| {
        if !chosen.is_empty() {
            spawn_local(collect_files(context.clone(), challenge, chosen, progress.clone()));
        }
    };
    (Callback::from(onfiles), bar)
}

/// Imports the backups among `chosen`, collects the hand-ins of the other files, and shows one
/// notice for them all.
async fn collect_files(
    context: AppContext,
    challenge: Option<Challenge>,
    chosen: Vec<File>,
    progress: Progress,
) {
    let mut report = CollectReport::default();
    let mut hand_ins = Vec::new();
    let mut backups = Vec::new();
    for file in chosen {
        let found = match files::read(&file).await {
            Ok(read) if is_backup(&read.text) => {
                backups.push(file);
                continue;
            }
            Ok(read) => hand_ins_of_chat(&read.text),
            // A chat that was exported with its photos is too large to be opened at all.
            Err(ImportError::TooLarge) if file.name().ends_with(".zip") => Err(ChatError::Zipped),
            Err(ImportError::TooLarge) => Err(ChatError::TooLong),
            Err(_) => Err(ChatError::Unreadable),
        };
        match found {
            Ok(found) => {
                if found.iter().all(Result::is_err) {
                    report.refused.push((Some(file.name()), ChatError::NoLink));
                }
                hand_ins.extend(found);
            }
            Err(cause) => report.refused.push((Some(file.name()), cause)),
        }
    }
    if !hand_ins.is_empty() {
        report.hand_ins = challenges::collect(&context.profile, challenge, hand_ins);
    }
    if !backups.is_empty() {
        report.backups = Some(import_files(&context, &backups, &progress).await);
    }
    context.notify.emit(Some(Notice::Collected(Rc::new(report))));
}
