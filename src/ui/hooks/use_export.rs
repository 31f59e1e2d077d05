//! Saving every record to a file.

use yew::prelude::*;

use super::use_profile;
use crate::{browser::files, profile::file};

#[hook]
pub(crate) fn use_export() -> Callback<()> {
    let profile = use_profile();
    Callback::from(move |()| {
        let name = format!("devinettes-{}.json", profile.clock.day().today);
        // A browser that refuses a download says so itself.
        let _ = files::download(&name, "application/json", &file::export(&profile));
    })
}
