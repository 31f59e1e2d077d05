//! Importing files or a pasted text, while the page goes on being drawn.

use gloo_file::File;
use gloo_timers::future::TimeoutFuture;
use yew::{platform::spawn_local, prelude::*};

use super::{AppContext, Notice, use_app_context, use_language};
use crate::{
    browser::files,
    profile::backup::{Import, ImportReport},
};

/// How long an import works before it pauses to let the page be drawn.
const MS_BETWEEN_PAUSES: u64 = 80;
/// How many files are read at once. Waiting for each in turn would be much slower.
const READ_AHEAD: usize = 10;

/// Returns a callback that imports files and shows the report, and a progress bar for the page.
#[hook]
pub(crate) fn use_import() -> (Callback<Vec<File>>, Html) {
    let context = use_app_context();
    let (progress, bar) = use_import_progress();
    let import = move |chosen: Vec<File>| {
        if chosen.is_empty() {
            return;
        }
        let context = context.clone();
        let progress = progress.clone();
        spawn_local(async move {
            let report = import_files(&context, &chosen, &progress).await;
            context.notify.emit(Some(Notice::Import(report)));
        });
    };
    (Callback::from(import), bar)
}

/// Takes the share of an import that is done, from 0 to 1, and then `None` once it has ended.
pub(crate) type Progress = UseStateSetter<Option<f64>>;

/// Returns the argument to give to [`import_files`], and the progress bar that it moves.
#[hook]
pub(crate) fn use_import_progress() -> (Progress, Html) {
    let language = use_language();
    let progress = use_state(|| None::<f64>);
    let bar = html! {
        if let Some(share) = *progress {
            <label class="field">
                { language.importing() }
                <progress max="100" value={((share * 100.0) as u8).to_string()} />
            </label>
        }
    };
    (progress.setter(), bar)
}

/// Merges the backups in `chosen`.
pub(crate) async fn import_files(
    context: &AppContext,
    chosen: &[File],
    progress: &Progress,
) -> ImportReport {
    context.notify.emit(None);
    progress.set(Some(0.0));
    let clock = &context.profile.clock;
    let mut import = Import::new(&context.profile);
    let mut last_pause = clock.now();
    let mut files_done = 0.0;
    for batch in chosen.chunks(READ_AHEAD) {
        let reading: Vec<_> = batch.iter().map(files::read).collect();
        for (file, text) in batch.iter().zip(reading) {
            let show = async |share: f64| {
                if clock.now().abs_diff(last_pause) >= MS_BETWEEN_PAUSES {
                    progress.set(Some((files_done + share) / chosen.len() as f64));
                    TimeoutFuture::new(0).await;
                    last_pause = clock.now();
                }
            };
            import.add(file.name(), text.await, show).await;
            files_done += 1.0;
        }
    }
    progress.set(None);
    import.finish()
}
