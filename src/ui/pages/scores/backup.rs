//! Export, import and erasing.

use gloo_file::File;
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{
        share::{Delivery, deliver},
        storage,
    },
    profile::{
        PlayerId,
        backup::{self, LastBackup},
    },
    ui::{
        components::{Button, import_button},
        hooks::{
            Notice, use_export, use_history, use_import, use_language, use_preference, use_profile,
            use_visit,
        },
        players::Erase,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// The player whose results the page shows.
    pub(super) viewed: PlayerId,
    pub(super) onimport: Callback<()>,
    /// What else can be done to that player.
    pub(super) children: Html,
}

#[component]
pub(super) fn Backup(&Props { viewed, ref onimport, ref children }: &Props) -> Html {
    let (language, visit, export) = (use_language(), use_visit(), use_export());
    let label = use_history(viewed, |history, &viewed| history.players.label(viewed));
    let (import, progress) = use_import();
    let import = onimport.reform(move |chosen| import.emit(chosen));
    let erase_everything = move |()| {
        visit.profile.erase_everything();
        visit.notify.emit(Some(Notice::Erased));
    };

    html! {
        <section class="panel backup">
            <h2>{ language.your_data() }</h2>
            <p>{ language.data_help() }</p>
            <Reminder />
            <div class="actions">
                <Button label={language.export_everyone()} hook="export" onpress={export.reform(|()| None)} />
                { import_button(language.import(), &import) }
            </div>
            { progress }
            <WithoutFiles onpaste={import} />
            <h3><bdi translate="no">{ language.player(&label) }</bdi></h3>
            <div class="actions">
                <Button label={language.export_player()} onpress={export.reform(move |()| Some(viewed))} />
                { children.clone() }
            </div>
            <h3>{ language.all_players() }</h3>
            <Erase
                label={language.erase_everything()}
                question={language.erase_question()}
                consequence={language.erasing_takes()}
                onerase={erase_everything}
            />
        </section>
    }
}

/// When the last backup was made, and whether the browser may clear what is not in it.
#[component]
fn Reminder() -> Html {
    let (language, profile, last) = (use_language(), use_profile(), use_preference::<LastBackup>());
    let has_records = *use_history((), |history, ()| !history.records().is_empty());
    let may_be_cleared = use_state(|| false);
    let set = may_be_cleared.setter();
    use_effect_with(has_records, move |_| {
        spawn_local(async move { set.set(!storage::is_persistent().await) });
    });
    let date = last.and_then(LastBackup::instant).map(|instant| profile.clock.date_of(instant));
    html! {
        <div class="reminder">
            <p>{ language.last_backup(date) }</p>
            if has_records && *may_be_cleared {
                <p>{ language.may_be_cleared() }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WithoutFilesProps {
    onpaste: Callback<Vec<File>>,
}

/// The same backup as a text, where downloads are forbidden. A page cannot tell that they are.
#[component]
fn WithoutFiles(WithoutFilesProps { onpaste }: &WithoutFilesProps) -> Html {
    let (language, profile, node) = (use_language(), use_profile(), use_node_ref());
    let delivery = use_state(|| None);
    let send = {
        let (node, delivery) = (node.clone(), delivery.setter());
        move |()| {
            let (profile, node, delivery) = (profile.clone(), node.clone(), delivery.clone());
            spawn_local(async move {
                let text = backup::export(&profile, None);
                let sent = deliver(&text).await;
                if sent != Delivery::Failed {
                    backup::note_backup(&profile, None);
                } else if let Some(area) = node.cast::<HtmlTextAreaElement>() {
                    area.set_value(&text);
                    // An element that cannot take the focus leaves it where it is.
                    let _ = area.focus();
                    area.select();
                }
                delivery.set(Some(sent));
            });
        }
    };
    let import = {
        let node = node.clone();
        onpaste.reform(move |()| {
            let text = node.cast::<HtmlTextAreaElement>().map(|area| area.value());
            vec![File::new(&language.pasted_text(), text.unwrap_or_default().as_str())]
        })
    };
    let news = delivery.and_then(|delivery| match delivery {
        Delivery::Copied => Some(language.copied()),
        Delivery::Failed => Some(language.copy_by_hand()),
        Delivery::Offered => None,
    });

    html! {
        <details>
            <summary>{ language.no_download() }</summary>
            <div>
                <Button label={language.send_backup()} onpress={send} />
                <p role="status">{ news }</p>
                <label class="field">
                    { language.backup_text() }
                    <textarea ref={node} rows="4" spellcheck="false" />
                </label>
                <Button label={language.import_text()} onpress={import} />
            </div>
        </details>
    }
}
