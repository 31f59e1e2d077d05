//! Saving a backup to a file.

use yew::prelude::*;

use super::{use_language, use_profile};
use crate::{
    browser::files,
    profile::backup::{self, Scope},
};

/// Downloads a backup.
#[hook]
pub(crate) fn use_export() -> Callback<Scope> {
    let language = use_language();
    let profile = use_profile();
    Callback::from(move |scope| {
        let owner = backup::owner(&profile, scope);
        let name = language.file_name(scope, owner.as_ref(), profile.clock.day().today);
        // A browser that refuses a download does not tell the page.
        if files::download(&name, "application/json", &backup::export(&profile, scope)).is_ok() {
            backup::note_backup(&profile, scope);
        }
    })
}
