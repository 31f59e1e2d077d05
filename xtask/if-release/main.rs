//! Gives its arguments to Cargo, if Trunk is building a release.
//!
//! Trunk runs its hooks in every build, and `xtask` must be compiled again whenever the app changes.
//! This crate depends on nothing, so with it in front `trunk serve` never waits for `xtask`.

use std::{
    env, io,
    process::{Command, ExitCode},
};

fn main() -> io::Result<ExitCode> {
    if env::var_os("TRUNK_PROFILE").is_none_or(|profile| profile != "release") {
        return Ok(ExitCode::SUCCESS);
    }
    let status = Command::new(env!("CARGO")).args(env::args_os().skip(1)).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
