//! Keeping the screen on under a QR code.

use yew::prelude::*;

use crate::browser::wake_lock::keep_screen_on;

/// The screen stays on for as long as the component is drawn.
#[hook]
pub(crate) fn use_wake_lock() {
    use_effect_with((), |()| {
        let lock = keep_screen_on();
        move || drop(lock)
    });
}
