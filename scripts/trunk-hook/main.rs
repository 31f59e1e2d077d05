//! Trunk's post-build hook: runs `examples/release` after a release build.
//!
//! Trunk cannot keep a hook for one profile, and an example is compiled again whenever the app
//! changes. This crate depends on nothing, so `trunk serve` never waits for that.

use std::{
    env, io,
    process::{Command, ExitCode},
};

fn main() -> io::Result<ExitCode> {
    if env::var_os("TRUNK_PROFILE").is_none_or(|profile| profile != "release") {
        return Ok(ExitCode::SUCCESS);
    }
    let status = Command::new(env!("CARGO")).args(["run", "--example", "release"]).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
