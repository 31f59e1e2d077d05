//! The release step: turns the folder that Trunk has built into the site that is deployed.
//!
//! `scripts/trunk-hook` runs it. It renames files and completes the page, and edits no code.

mod digest;
mod drawing;
mod page;
mod site;

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

use crate::site::Site;

fn main() -> Result<()> {
    let folder: PathBuf = env::var_os("TRUNK_STAGING_DIR")
        .context("TRUNK_STAGING_DIR is not set: `trunk build --release` runs this step")?
        .into();
    let address = env::var("DEVINETTES_ADDRESS").ok().filter(|address| !address.is_empty());

    let built = Site::read(&folder)?;
    // `trunk serve --release` adds a script that the policy would block, and wants no stored copy.
    if built.is_for_trunk_serve() {
        return Ok(());
    }
    built.into_release(address.as_deref())?.replace(&folder)
}
