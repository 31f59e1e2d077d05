//! The files under `python/`, which only a visitor who opens the exercises downloads.
//!
//! They stay out of `release.json`. Their two folders are named after their contents, so that a
//! page never runs the files of another release, and an unchanged runtime is never fetched again:
//!
//! ```text
//! python/page-0f3a…/     the editor, the worker, the checker, the lessons, and files.json
//! python/runtime-91c4…/  Pyodide and numpy, if scripts/fetch-python has brought them
//! ```

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::digest;

type Files = BTreeMap<String, Vec<u8>>;

const FOLDER: &str = "python/";
pub(super) const PAGE_FOLDER: &str = "python/page/";
const RUNTIME_FOLDER: &str = "python/runtime/";
/// The file whose absence means that the site was built without Python.
const INTERPRETER: &str = "python/runtime/pyodide/pyodide.asm.wasm";
/// The digest of each file in the two folders, for `web/service-worker.js`.
const LIST: &str = "files.json";

pub(super) struct PythonFiles(Files);

impl PythonFiles {
    /// Takes them out of the site's files, which are then minified, renamed and listed without them.
    pub(super) fn take_from(files: &mut Files) -> Self {
        let (python, others) =
            std::mem::take(files).into_iter().partition(|(name, _)| name.starts_with(FOLDER));
        *files = others;
        Self(python)
    }

    pub(super) fn files(&self) -> &Files {
        &self.0
    }

    /// Gives the two folders their lasting names, in `page` too, and adds the list of digests.
    pub(super) fn into_release(self, page: &mut String) -> Result<Files> {
        let runtime_digest = digest::short(serde_json::to_vec(&digests(&self.0, RUNTIME_FOLDER))?);
        // The list names the runtime's files, so the page's folder changes when they do.
        let page_digest = digest::short(serde_json::to_vec(&digests(&self.0, FOLDER))?);
        let runtime_folder = format!("python/runtime-{runtime_digest}/");
        let page_folder = format!("python/page-{page_digest}/");

        *page = with_folder(page, PAGE_FOLDER, &page_folder)?;
        *page = if self.0.contains_key(INTERPRETER) {
            with_folder(page, RUNTIME_FOLDER, &runtime_folder)?
        } else {
            without_runtime(page)?
        };

        let mut files = Files::new();
        for (name, bytes) in self.0 {
            let name = name.replace(PAGE_FOLDER, &page_folder);
            files.insert(name.replace(RUNTIME_FOLDER, &runtime_folder), bytes);
        }
        let mut list = digests(&files, &page_folder);
        list.extend(digests(&files, &runtime_folder));
        files.insert(format!("{page_folder}{LIST}"), serde_json::to_vec_pretty(&list)?);
        Ok(files)
    }
}

/// Tells the app that this copy of the site has no Python.
pub(super) fn without_runtime(page: &str) -> Result<String> {
    with_folder(page, RUNTIME_FOLDER, "")
}

/// Changes the `<meta>` of `index.html` that gives the app the address of `folder`.
fn with_folder(page: &str, folder: &str, address: &str) -> Result<String> {
    let attribute = format!(r#"content="{folder}""#);
    ensure!(page.contains(&attribute), "index.html must hold `{attribute}`");
    Ok(page.replace(&attribute, &format!(r#"content="{address}""#)))
}

fn digests(files: &Files, folder: &str) -> BTreeMap<String, String> {
    let inside = files.iter().filter(|(name, _)| name.starts_with(folder));
    inside.map(|(name, bytes)| (name.clone(), digest::integrity(bytes))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORKER: &str = "python/page/worker.js";

    /// The folders that the released page names, and the released files.
    fn release(built: &[(&str, &str)]) -> ([String; 2], Files) {
        let mut files = built.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        let mut page = include_str!("../../../index.html").to_owned();
        let released = PythonFiles::take_from(&mut files).into_release(&mut page).unwrap();
        let folders = ["python-page", "python-runtime"].map(|name| {
            let (_, rest) = page.split_once(&format!(r#"name="{name}" content=""#)).unwrap();
            rest.split_once('"').unwrap().0.to_owned()
        });
        (folders, released)
    }

    #[test]
    fn the_runtime_keeps_its_address_until_it_changes() {
        let ([page, runtime], _) = release(&[(WORKER, "1"), (INTERPRETER, "1")]);
        let ([new_page, same_runtime], _) = release(&[(WORKER, "2"), (INTERPRETER, "1")]);
        assert!(new_page != page && same_runtime == runtime);

        let ([new_page, new_runtime], _) = release(&[(WORKER, "1"), (INTERPRETER, "2")]);
        assert!(new_page != page && new_runtime != runtime);
    }

    #[test]
    fn the_list_has_the_digests_of_both_folders() {
        let built = [(WORKER, "a"), (INTERPRETER, "b"), ("python/checker.py", "c"), ("app.js", "")];
        let ([page, runtime], files) = release(&built);
        let list: BTreeMap<String, String> =
            serde_json::from_slice(&files[&format!("{page}{LIST}")]).unwrap();
        let expected = [
            (format!("{page}worker.js"), digest::integrity("a")),
            (format!("{runtime}pyodide/pyodide.asm.wasm"), digest::integrity("b")),
        ];
        assert_eq!(list, expected.into());
        assert!(files.contains_key("python/checker.py") && !files.contains_key("app.js"));
    }

    #[test]
    fn a_site_built_without_python_says_so() {
        let ([_, runtime], _) = release(&[(WORKER, ""), ("python/runtime/NOTICE.txt", "")]);
        assert_eq!(runtime, "");
    }
}
