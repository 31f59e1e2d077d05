//! Importing files or a pasted text, with the page drawn meanwhile.

use gloo_file::File;
use gloo_timers::future::TimeoutFuture;
use yew::{platform::spawn_local, prelude::*};

use super::{AppContext, Notice, use_language, use_visit};
use crate::{
    browser::files,
    profile::backup::{Import, ImportReport},
};

/// How long the work goes on before the page gets a turn.
const STRETCH_MS: u64 = 80;
/// Files are read so many at a time, which hides the wait for each.
const READ_AHEAD: usize = 10;

/// What imports files and shows the report, and the bar to draw while it works.
#[hook]
pub(crate) fn use_import() -> (Callback<Vec<File>>, Html) {
    let visit = use_visit();
    let (progress, bar) = use_import_progress();
    let import = move |chosen: Vec<File>| {
        if chosen.is_empty() {
            return;
        }
        let visit = visit.clone();
        let progress = progress.clone();
        spawn_local(async move {
            let report = import_files(&visit, &chosen, &progress).await;
            visit.notify.emit(Some(Notice::Import(report)));
        });
    };
    (Callback::from(import), bar)
}

/// Takes the share of an import that is done, from 0 to 1, and then `None` once it has ended.
pub(crate) type Progress = UseStateSetter<Option<f64>>;

/// What to give to [`import_files`], and the bar that shows it.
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
    visit: &AppContext,
    chosen: &[File],
    progress: &Progress,
) -> ImportReport {
    visit.notify.emit(None);
    progress.set(Some(0.0));
    let clock = &visit.profile.clock;
    let (mut import, mut last_turn, mut done) = (Import::new(&visit.profile), clock.now(), 0.0);
    for batch in chosen.chunks(READ_AHEAD) {
        let reading: Vec<_> = batch.iter().map(files::read).collect();
        for (file, text) in batch.iter().zip(reading) {
            let show = async |share: f64| {
                if clock.now().abs_diff(last_turn) >= STRETCH_MS {
                    progress.set(Some((done + share) / chosen.len() as f64));
                    TimeoutFuture::new(0).await;
                    last_turn = clock.now();
                }
            };
            import.add(file.name(), text.await, show).await;
            done += 1.0;
        }
    }
    progress.set(None);
    import.finish()
}
