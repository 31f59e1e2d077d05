//! Splits the app, if it was compiled with the feature `two-parts`: the first part, the second, and
//! the Python exercises' pages.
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
/// How wasm-bindgen's bindings begin: they import that file once for each later part.
const SPLITTERS_IMPORTS: &str = r#"import * as import1 from "./loader.js"
import * as import2 from "./loader.js""#;
/// What takes the place of those lines. Once the first part runs, `initSync` returns its exports.
const OWN_IMPORTS: &str = "const import1 = {
    __wasm_split_load_second_part: asSplitImport(loadSecondPart, initSync),
    __wasm_split_load_exercises: asSplitImport(loadExercises, initSync),
};
const import2 = import1;";
const OWN_LOADER: &str = include_str!("../../../web/later-parts.js");
/// The release step later puts each file's digest in place of the 0.
const SECOND_PART: &str = "second-part-0.wasm";
const SHARED_PART: &str = "shared-part-0.wasm";
const EXERCISES_PART: &str = "python/page/exercises.wasm";

/// The paths of what the splitter writes.
struct Parts {
    first: PathBuf,
    second: PathBuf,
    /// The Python exercises' pages, which a visitor who only plays never downloads.
    exercises: PathBuf,
    /// The code that the second part and the exercises both use. It is downloaded with the second.
    shared: PathBuf,
}

/// Replaces the app in `site`, the folder that Trunk has built, by its parts.
pub(super) fn if_asked(site: &Path) -> Result<()> {
    let bindings = trunks_file(site, ".js")?;
    if !fs::read_to_string(&bindings)?.contains(NOT_SPLIT_YET) {
        return Ok(());
    }
    let target = target_folder()?;
    let compiled = target.join("wasm32-unknown-unknown/release/devinettes.wasm");
    // The parts stay there with their functions' names, for tools that show what takes up room.
    let folder = target.join("two-parts");
    let parts = split(&compiled, &folder)?;

    tools::run(
        tools::wasm_bindgen()?
            .args(["--target=web", "--no-typescript", "--out-name=app"])
            // The second part needs the table and the stack pointer, which would be dropped.
            .arg("--keep-lld-exports")
            .arg("--out-dir")
            .args([&folder, &parts.first]),
    )?;
    optimise(&folder.join("app_bg.wasm"), &trunks_file(site, "_bg.wasm")?)?;
    optimise(&parts.second, &site.join(SECOND_PART))?;
    optimise(&parts.shared, &site.join(SHARED_PART))?;
    optimise(&parts.exercises, &site.join(EXERCISES_PART))?;
    fs::write(bindings, with_own_loader(&fs::read_to_string(folder.join("app.js"))?)?)?;

    let page = site.join("index.html");
    let address =
        format!(r#" data-second-part="./{SECOND_PART}" data-shared-part="./{SHARED_PART}""#);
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

/// Writes the parts of `compiled` in `folder`.
fn split(compiled: &Path, folder: &Path) -> Result<Parts> {
    let app = fs::read(compiled).with_context(|| format!("cannot read {compiled:?}"))?;
    let first = folder.join("first_part.wasm");
    let mut options = Options::new(&app);
    options.output_dir = folder;
    options.main_out_path = &first;
    options.link_name = SPLITTERS_LOADER;
    let written = transform(options).map_err(|error| anyhow!("cannot split the app: {error:#}"))?;

    // These two are named after the `#[wasm_split]` attributes in src/ui/pages.
    let second = folder.join("split_second_part.wasm");
    let exercises = folder.join("split_exercises.wasm");
    let mut others = written.split_modules;
    others.retain(|path| *path != second && *path != exercises);
    match &others[..] {
        [shared] => Ok(Parts { first, second, exercises, shared: shared.clone() }),
        _ => bail!("the splitter should write one shared part, but wrote {others:?}"),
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

/// Makes one file of the bindings and `web/later-parts.js`.
///
/// The splitter's loader and the bindings import each other. Two files cannot do that when each is
/// named after its contents, or when they are `data:` addresses in the one file.
fn with_own_loader(bindings: &str) -> Result<String> {
    let (imports, rest) = bindings.split_once("\n\n").context("the bindings have no imports")?;
    ensure!(
        imports == SPLITTERS_IMPORTS,
        "the later parts cannot be joined to the first, because the bindings now begin with: {imports}"
    );
    Ok([OWN_IMPORTS, rest, OWN_LOADER].join("\n"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::{SPLITTERS_IMPORTS, if_asked, with_own_loader};

    #[test]
    fn an_app_compiled_as_one_part_is_left_as_it_is() {
        let site = TempDir::new().unwrap();
        fs::write(site.path().join("devinettes-12.js"), "run()").unwrap();
        if_asked(site.path()).unwrap();
        assert_eq!(fs::read_dir(site.path()).unwrap().count(), 1);
    }

    #[test]
    fn the_joined_bindings_import_no_file() {
        let joined = with_own_loader(&format!("{SPLITTERS_IMPORTS}\n\nrun();")).unwrap();
        assert!(!joined.contains("loader.js") && joined.contains("function loadSecondPart"));
    }

    #[test]
    fn bindings_that_import_the_loader_in_another_way_fail_the_build() {
        let error = with_own_loader("import { load } from './loader.js';\n\nrun();").unwrap_err();
        assert!(error.to_string().contains("cannot be joined"), "{error}");
    }
}
