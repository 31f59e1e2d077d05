//! Finds the tools that Trunk has just used, since it does not tell its hooks where they are.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use directories::ProjectDirs;

/// Must be the version of `wasm-bindgen` in the app's `Cargo.toml`.
const WASM_BINDGEN_VERSION: &str = "0.2.130";
/// Older versions cannot read what Rust emits.
const OLDEST_WASM_OPT: u32 = 121;

pub(super) fn wasm_bindgen() -> Result<Command> {
    find("wasm-bindgen", |version| version.split(' ').nth(1) == Some(WASM_BINDGEN_VERSION))
}

pub(super) fn wasm_opt() -> Result<Command> {
    find("wasm-opt", is_recent_wasm_opt)
}

/// `version` reads like `wasm-opt version 121 (version_121)`.
fn is_recent_wasm_opt(version: &str) -> bool {
    let number = version.split(' ').nth(2).and_then(|number| number.parse::<u32>().ok());
    number.is_some_and(|number| number >= OLDEST_WASM_OPT)
}

/// Runs `command` to its end, and returns what it printed.
pub(super) fn run(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The first copy of the tool whose version `suits`: the one on `PATH`, or one in Trunk's cache.
fn find(name: &str, suits: fn(&str) -> bool) -> Result<Command> {
    let mut places = vec![PathBuf::from(name)];
    if let Some(trunk) = ProjectDirs::from("dev", "trunkrs", "trunk") {
        places.extend(places_in_cache(trunk.cache_dir(), name));
    }
    for place in places {
        if let Ok(version) = run(Command::new(&place).arg("--version"))
            && suits(version.trim())
        {
            return Ok(Command::new(place));
        }
    }
    bail!("no suitable {name} is on PATH or in Trunk's cache: see docs/deploying.md")
}

/// Trunk unpacks each download in a folder of its own: `wasm-bindgen-0.2.130/wasm-bindgen`, or
/// `wasm-opt-version_123/bin/wasm-opt`.
fn places_in_cache(cache: &Path, name: &str) -> Vec<PathBuf> {
    let program = format!("{name}{}", env::consts::EXE_SUFFIX);
    let mut places = Vec::new();
    for folder in fs::read_dir(cache).into_iter().flatten().flatten() {
        places.push(folder.path().join(&program));
        places.push(folder.path().join("bin").join(&program));
    }
    places.retain(|place| place.is_file());
    places
}

#[cfg(test)]
mod tests {
    use std::{env::consts::EXE_SUFFIX, fs};

    use tempfile::TempDir;

    use super::{WASM_BINDGEN_VERSION, is_recent_wasm_opt, places_in_cache};

    #[test]
    fn the_version_of_wasm_bindgen_is_the_apps() {
        let pin = format!(r#"wasm-bindgen = "={WASM_BINDGEN_VERSION}""#);
        assert!(include_str!("../../../Cargo.toml").contains(&pin));
    }

    #[test]
    fn a_wasm_opt_that_is_too_old_does_not_suit() {
        assert!(is_recent_wasm_opt("wasm-opt version 123 (version_123)"));
        assert!(is_recent_wasm_opt("wasm-opt version 121"));
        assert!(!is_recent_wasm_opt("wasm-opt version 108"));
    }

    #[test]
    fn both_tools_are_found_where_trunk_unpacks_them() {
        let cache = TempDir::new().unwrap();
        for (name, folder) in
            [("wasm-bindgen", "wasm-bindgen-0.2.130"), ("wasm-opt", "wasm-opt-version_123/bin")]
        {
            let program = cache.path().join(folder).join(format!("{name}{EXE_SUFFIX}"));
            fs::create_dir_all(cache.path().join(folder)).unwrap();
            fs::write(&program, "").unwrap();
            assert_eq!(places_in_cache(cache.path(), name), [program]);
        }
    }
}
