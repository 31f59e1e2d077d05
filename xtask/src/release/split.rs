//! Splits the app in two parts, if it was compiled with the feature `two-parts`.
//!
//! Trunk's own WebAssembly has lost what the splitter needs. So this step starts again from Cargo's,
//! splits it, and does Trunk's work on the result: wasm-bindgen, then wasm-opt.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use wasm_split_cli_support::{Options, transform};

use super::{page::insert_after, tools};

/// Where an app that has not been split yet imports its second part from.
const NOT_SPLIT_YET: &str = "__wasm_split_placeholder__";
/// Where the first part imports it from. The splitter writes this file, which is not used.
const SPLITTERS_LOADER: &str = "./loader.js";
const OWN_LOADER: &str = include_str!("../../../web/second-part.js");
/// The release step later puts the file's digest in place of the 0.
const SECOND_PART: &str = "second-part-0.wasm";

/// Replaces the app in `site`, the folder that Trunk has built, by its two parts.
pub(super) fn if_asked(site: &Path) -> Result<()> {
    let bindings = trunks_file(site, ".js")?;
    if !fs::read_to_string(&bindings)?.contains(NOT_SPLIT_YET) {
        return Ok(());
    }
    let target = target_folder()?;
    let compiled = target.join("wasm32-unknown-unknown/release/devinettes.wasm");
    // The parts stay there with their functions' names, for tools that show what takes up room.
    let folder = target.join("two-parts");
    let [first_part, second_part] = split(&compiled, &folder)?;

    tools::run(
        tools::wasm_bindgen()?
            .args(["--target=web", "--no-typescript", "--out-name=app"])
            // The second part needs the table and the stack pointer, which would be dropped.
            .arg("--keep-lld-exports")
            .arg("--out-dir")
            .args([&folder, &first_part]),
    )?;
    optimise(&folder.join("app_bg.wasm"), &trunks_file(site, "_bg.wasm")?)?;
    optimise(&second_part, &site.join(SECOND_PART))?;
    fs::write(bindings, with_own_loader(&fs::read_to_string(folder.join("app.js"))?)?)?;

    let page = site.join("index.html");
    let address = format!(r#" data-second-part="./{SECOND_PART}""#);
    fs::write(&page, insert_after(&fs::read_to_string(&page)?, r#"<meta name="app""#, &address)?)?;
    Ok(())
}

/// The app's file whose name has this `ending`. Trunk puts a hash in the name.
fn trunks_file(site: &Path, ending: &str) -> Result<PathBuf> {
    for entry in fs::read_dir(site)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("devinettes") && name.ends_with(ending) {
            return Ok(site.join(name));
        }
    }
    bail!("Trunk has left no devinettes*{ending} in {site:?}")
}

fn target_folder() -> Result<PathBuf> {
    let arguments = ["metadata", "--format-version=1", "--no-deps"];
    let metadata = tools::run(Command::new(env!("CARGO")).args(arguments))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("Cargo names no target folder")?.into())
}

/// Writes the two parts of `compiled` in `folder`, and returns their paths.
fn split(compiled: &Path, folder: &Path) -> Result<[PathBuf; 2]> {
    let app = fs::read(compiled).with_context(|| format!("cannot read {compiled:?}"))?;
    let first_part = folder.join("first_part.wasm");
    let mut options = Options::new(&app);
    options.output_dir = folder;
    options.main_out_path = &first_part;
    options.link_name = SPLITTERS_LOADER;
    let parts = transform(options).map_err(|error| anyhow!("cannot split the app: {error:#}"))?;
    match &parts.split_modules[..] {
        [second_part] => Ok([first_part, second_part.clone()]),
        others => bail!("the app must have one part besides the first, not {}", others.len()),
    }
}

/// Runs wasm-opt with the options that `index.html` gives Trunk.
fn optimise(input: &Path, output: &Path) -> Result<()> {
    let options = include_str!("../../../index.html")
        .split_once(r#"data-wasm-opt-params=""#)
        .and_then(|(_, rest)| rest.split('"').next())
        .context("index.html has no data-wasm-opt-params")?;
    let mut wasm_opt = tools::wasm_opt()?;
    tools::run(wasm_opt.arg("-Oz").args(options.split(' ')).arg(input).arg("-o").arg(output))?;
    Ok(())
}

/// Makes one file of the bindings and `web/second-part.js`.
///
/// The splitter's loader and the bindings import each other. Two files cannot do that when each is
/// named after its contents, or when they are `data:` addresses in the one file.
fn with_own_loader(bindings: &str) -> Result<String> {
    let import = format!(r#"import * as import1 from "{SPLITTERS_LOADER}""#);
    ensure!(
        bindings.matches(&import).count() == 1,
        "wasm-bindgen no longer writes `{import}`, so the second part cannot be joined to the first"
    );
    // Once the first part runs, `initSync` only returns its exports.
    let own_import = "const import1 = { __wasm_split_load_second_part: (callback, request) => \
        answerSecondPartRequest(initSync(), callback, request) };";
    Ok(bindings.replace(&import, own_import) + OWN_LOADER)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::{if_asked, with_own_loader};

    #[test]
    fn an_app_compiled_as_one_part_is_left_as_it_is() {
        let site = TempDir::new().unwrap();
        fs::write(site.path().join("devinettes-12.js"), "run()").unwrap();
        if_asked(site.path()).unwrap();
        assert_eq!(fs::read_dir(site.path()).unwrap().count(), 1);
    }

    #[test]
    fn the_joined_bindings_import_no_file() {
        let joined = with_own_loader("import * as import1 from \"./loader.js\"\nrun();\n").unwrap();
        assert!(!joined.contains("loader.js") && joined.contains("function loadSecondPart"));
    }

    #[test]
    fn bindings_that_import_the_loader_in_another_way_fail_the_build() {
        let error = with_own_loader("import { load } from './loader.js';").unwrap_err();
        assert!(error.to_string().contains("cannot be joined"), "{error}");
    }
}
