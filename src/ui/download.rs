//! Downloads the app's second part. Only a build with the feature `two-parts` has this module.

use gloo_events::EventListener;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::{platform::spawn_local, prelude::*};

use super::{components::SecondPart, pages::draw_child};

/// The release step puts in the second part all that can be reached only from this function's body.
/// The macro makes it `async`: a call first waits for `web/second-part.js` to load that part.
#[wasm_split(second_part, fallible)]
fn download() -> Result<SecondPart, SplitLoaderError> {
    Ok(SecondPart::Ready(draw_child))
}

/// Starts the download, and follows it. After a failure, it tries again at the player's next press.
#[hook]
pub(super) fn use_second_part() -> SecondPart {
    let state = use_state(|| SecondPart::Downloading);
    let set_state = state.setter();
    use_effect_with(*state, move |&state| {
        let mut listeners = Vec::new();
        match state {
            SecondPart::Downloading => spawn_local(async move {
                set_state.set(download().await.unwrap_or(SecondPart::Failed));
            }),
            SecondPart::Failed => {
                for event in ["click", "keydown", "hashchange", "online"] {
                    listeners.push(retry_on(event, set_state.clone()));
                }
            }
            SecondPart::Ready(_) => {}
        }
        move || drop(listeners)
    });
    *state
}

fn retry_on(event: &'static str, set_state: UseStateSetter<SecondPart>) -> EventListener {
    EventListener::new(&window(), event, move |event| {
        // Enter is the only key that can end a game, or open anything.
        let key = event.dyn_ref::<KeyboardEvent>();
        if key.is_none_or(|key| key.key() == "Enter") {
            set_state.set(SecondPart::Downloading);
        }
    })
}
