//! Taking the keyboard's keys.

use yew::prelude::*;

use super::use_app_context;
use crate::games::Input;

/// Sends the keys to `on_input` from the moment that the page is drawn. An effect would come a
/// task later, by when a quick typist has lost a key.
#[hook]
pub(crate) fn use_keys(on_input: Callback<Input>) {
    let keyboard = use_app_context().keyboard;
    keyboard.hand_to(&use_memo(on_input, Callback::clone));
}
