//! Exporting a backup, importing one, and erasing.

use yew::{platform::spawn_local, prelude::*};

use super::backup_text::BackupAsText;
use crate::{
    browser::storage,
    profile::{
        PlayerId,
        backup::{LastBackup, Scope},
        players::belongings,
    },
    text::isolated,
    ui::{
        components::{Button, fold, import_button},
        hooks::{
            Notice, use_app_context, use_export, use_history, use_import, use_language,
            use_preference, use_profile, use_stored,
        },
        players::{Erase, JoinedPlayers, remove_button},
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
    let language = use_language();
    let context = use_app_context();
    let export = use_export();
    let (import, progress) = use_import();
    let label = use_history(viewed, |history, &viewed| history.players.label(viewed));
    let has_other_players = *use_history((), |history, ()| history.players.sorted().len() > 1);
    let belongings = *use_stored(viewed, |profile, &viewed| belongings::of_player(profile, viewed));

    let name = isolated(&language.player(&label));
    let import = onimport.reform(move |chosen| import.emit(chosen));
    let erase_everything = {
        let context = context.clone();
        move |()| {
            context.profile.erase_everything();
            context.notify.emit(Some(Notice::Erased));
        }
    };
    let erasing = html! {
        <div class="actions">
            { remove_button(language, &context, viewed, &label, belongings) }
            <Erase
                label={language.erase_everything()}
                question={language.erase_question()}
                consequence={language.erasing_takes()}
                onerase={erase_everything}
            />
        </div>
    };

    html! {
        <section class="panel backup">
            <h2>{ language.backup() }</h2>
            <Reminder />
            <div class="actions">
                <Button label={language.export_backup()} test_id="export" onpress={export.reform(|()| Scope::Everyone)} />
                { import_button(language.import_backup(), &import) }
                if has_other_players {
                    <Button label={language.export_player(&name)} onpress={export.reform(move |()| Scope::Player(viewed))} />
                }
            </div>
            { progress }
            <JoinedPlayers />
            <BackupAsText onpaste={import} />
            { fold(language.erase_data(), erasing) }
        </section>
    }
}

/// What a backup is for, when the last one was made, and whether the browser may clear its data.
#[component]
fn Reminder() -> Html {
    let language = use_language();
    let profile = use_profile();
    let last_backup = use_preference::<LastBackup>().and_then(LastBackup::instant);
    let has_records = *use_history((), |history, ()| !history.records().is_empty());
    let may_be_cleared = use_state(|| false);
    let set_may_be_cleared = may_be_cleared.setter();
    use_effect_with(has_records, move |_| {
        spawn_local(async move { set_may_be_cleared.set(!storage::is_persistent().await) });
    });
    let date = last_backup.map(|instant| profile.clock.date_of(instant));

    html! {
        <div class="backup-reminder">
            if has_records && *may_be_cleared {
                <p>{ language.may_be_cleared() }</p>
            } else {
                <p>{ language.what_a_backup_is_for() }</p>
            }
            <small>{ language.last_backup(date) }</small>
        </div>
    }
}
