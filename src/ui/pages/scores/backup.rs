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
        backup::{self, LastBackup, Scope},
        players::claim::joined,
    },
    ui::{
        components::{Button, fold, import_button},
        hooks::{
            Notice, use_export, use_history, use_import, use_language, use_preference, use_profile,
            use_stored, use_visit,
        },
        players::{Erase, remove_button, unjoin_buttons},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// The player whose results the page shows.
    pub(super) viewed: PlayerId,
    pub(super) onimport: Callback<()>,
}

#[component]
pub(super) fn Backup(&Props { viewed, ref onimport }: &Props) -> Html {
    let (language, visit, export) = (use_language(), use_visit(), use_export());
    let (label, records, joined) = &*use_stored(viewed, |profile, &viewed| {
        let history = profile.history();
        let (label, records) = (history.players.label(viewed), history.of(viewed).count());
        (label, records, joined(profile))
    });
    let (import, progress) = use_import();
    let import = onimport.reform(move |chosen| import.emit(chosen));
    let erase_everything = {
        let visit = visit.clone();
        move |()| {
            visit.profile.erase_everything();
            visit.notify.emit(Some(Notice::Erased));
        }
    };
    let one_player = html! {
        <>
            <h3><bdi translate="no">{ language.player(label) }</bdi></h3>
            <div class="actions">
                <Button label={language.export_player()} onpress={export.reform(move |()| Scope::Player(viewed))} />
                { remove_button(language, &visit, viewed, label, *records) }
            </div>
            <h3>{ language.all_players() }</h3>
            <Erase
                label={language.erase_everything()}
                question={language.erase_question()}
                consequence={language.erasing_takes()}
                onerase={erase_everything}
            />
        </>
    };

    html! {
        <section class="panel backup">
            <h2>{ language.your_data() }</h2>
            <Reminder />
            <div class="actions">
                <Button label={language.export_everyone()} test_id="export" onpress={export.reform(|()| Scope::Everyone)} />
                { import_button(language.import(), &import) }
            </div>
            { progress }
            { unjoin_buttons(language, &visit, joined) }
            <WithoutFiles onpaste={import} />
            { fold(language.export_or_remove(), one_player) }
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
            let text = backup::export(&profile, Scope::Everyone);
            let sending = deliver(&text);
            spawn_local(async move {
                let sent = sending.await;
                match (sent, node.cast::<HtmlTextAreaElement>()) {
                    (Delivery::Shared | Delivery::Copied, _) => {
                        backup::note_backup(&profile, Scope::Everyone);
                    }
                    (Delivery::Failed, Some(area)) => {
                        area.set_value(&text);
                        // An element that cannot take the focus leaves it where it is.
                        let _ = area.focus();
                        area.select();
                    }
                    (Delivery::Cancelled | Delivery::Failed, _) => {}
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
        Delivery::Shared | Delivery::Cancelled => None,
    });

    let content = html! {
        <>
            <Button label={language.send_backup()} onpress={send} />
            <p role="status">{ news }</p>
            <label class="field">
                { language.backup_text() }
                <textarea ref={node} rows="4" spellcheck="false" />
            </label>
            <Button label={language.import_text()} onpress={import} />
        </>
    };
    fold(language.no_download(), content)
}
