//! Saving a backup to a file.

use yew::prelude::*;

use super::{use_language, use_profile};
use crate::{
    browser::files,
    profile::{PlayerId, backup},
};

/// Downloads the backup of the player that it is given, or else of everyone.
#[hook]
pub(crate) fn use_export() -> Callback<Option<PlayerId>> {
    let (language, profile) = (use_language(), use_profile());
    Callback::from(move |only| {
        let owner = backup::owner(&profile, only);
        let name = language.file_name(owner.as_ref(), profile.clock.day().today);
        // A browser that refuses a download does not tell the page.
        if files::download(&name, "application/json", &backup::export(&profile, only)).is_ok() {
            backup::note_backup(&profile, only);
        }
    })
}
