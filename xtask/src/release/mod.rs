//! The release step: turns the folder that Trunk has built into the site that is deployed.
//!
//! Trunk runs it after a release build: see the hooks in `Trunk.toml`.

mod digest;
mod drawing;
mod minify;
mod one_file;
mod page;
mod python;
mod site;
mod split;
mod tools;

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

use self::site::Site;

pub(crate) fn run() -> Result<()> {
    let folder: PathBuf = env::var_os("TRUNK_STAGING_DIR")
        .context("TRUNK_STAGING_DIR is not set: `trunk build --release` runs this step")?
        .into();
    let address = env::var("DEVINETTES_ADDRESS").ok().filter(|address| !address.is_empty());

    split::if_asked(&folder)?;
    let built = Site::read(&folder)?;
    // `trunk serve --release` is for development. The security policy would block its reloading
    // script, and the service worker would keep showing an old build.
    if built.is_for_trunk_serve() {
        return Ok(());
    }
    built.into_release(address.as_deref())?.write_over(&folder)
}
