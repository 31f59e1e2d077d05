//! Following the download of a part of the app. `components/later.rs` explains the parts.

use std::mem;

#[cfg(feature = "two-parts")]
pub(crate) use self::following::use_download;

/// How far the download of a part has come. `T` is the function that leads into that part.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "two-parts"), expect(dead_code, reason = "nothing is downloaded"))]
pub(crate) enum Download<T> {
    UnderWay,
    Failed,
    Done(T),
}

/// A part always gives the same function, so there is no need to compare those.
impl<T> PartialEq for Download<T> {
    fn eq(&self, other: &Self) -> bool {
        mem::discriminant(self) == mem::discriminant(other)
    }
}

#[cfg(feature = "two-parts")]
mod following {
    use gloo_events::EventListener;
    use gloo_utils::window;
    use wasm_bindgen::JsCast;
    use wasm_split_helpers::SplitLoaderError;
    use yew::{platform::spawn_local, prelude::*};

    use super::Download;

    /// Starts `download`. After a failure, it tries again at the player's next press.
    #[hook]
    pub(crate) fn use_download<T, F>(download: F) -> Download<T>
    where
        T: Copy + 'static,
        F: AsyncFnOnce() -> Result<T, SplitLoaderError> + 'static,
    {
        let state = use_state(|| Download::UnderWay);
        let set_state = state.setter();
        use_effect_with(*state, move |&state| {
            let mut listeners = Vec::new();
            match state {
                Download::UnderWay => spawn_local(async move {
                    set_state.set(download().await.map_or(Download::Failed, Download::Done));
                }),
                Download::Failed => {
                    listeners =
                        on_next_press(Callback::from(set_state).reform(|()| Download::UnderWay));
                }
                Download::Done(_) => {}
            }
            move || drop(listeners)
        });
        *state
    }

    /// The return of the network counts as a press too.
    fn on_next_press(retry: Callback<()>) -> Vec<EventListener> {
        let mut listeners = Vec::new();
        for name in ["click", "keydown", "hashchange", "online"] {
            let retry = retry.clone();
            listeners.push(EventListener::new(&window(), name, move |event| {
                // Enter is the only key that can end a game, or open anything.
                let key = event.dyn_ref::<KeyboardEvent>();
                if key.is_none_or(|key| key.key() == "Enter") {
                    retry.emit(());
                }
            }));
        }
        listeners
    }
}
