//! The site's files, and the steps that turn Trunk's build of them into a release.

use std::{collections::BTreeMap, fs, mem, path::Path};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::{digest, drawing, minify, one_file, page, python::PythonFiles};

const PAGE: &str = "index.html";
const MANIFEST: &str = "release.json";
/// Browsers keep and update the worker themselves, so the manifest leaves it out.
const WORKER: &str = "service-worker.js";
/// The whole site as one page. It is downloaded only on request, so the manifest leaves it out too.
const ONE_FILE: &str = "devinettes.html";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Site {
    page: String,
    /// Every file except the page, by its address relative to the site's folder.
    files: BTreeMap<String, Vec<u8>>,
}

impl Site {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for entry in WalkDir::new(folder) {
            let path = entry?.into_path();
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            // Many hosts refuse to serve a hidden file, such as the .DS_Store that macOS leaves.
            if path.is_file() && !name.split('/').any(|part| part.starts_with('.')) {
                let bytes = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
                files.insert(name, bytes);
            }
        }
        let page = files.remove(PAGE).with_context(|| format!("no {PAGE} in {folder:?}"))?;
        // Browsers read CRLF as LF before they check a script's digest.
        Ok(Self { page: String::from_utf8(page)?.replace("\r\n", "\n"), files })
    }

    pub(super) fn is_for_trunk_serve(&self) -> bool {
        self.page.contains("__TRUNK_ADDRESS__")
    }

    /// `address` is where the site will be, if that is known.
    pub(super) fn into_release(mut self, address: Option<&str>) -> Result<Self> {
        let python = PythonFiles::take_from(&mut self.files);
        self.minify()?;
        self.name_code_after_contents();
        if let Some(address) = address {
            self.page = page::with_address(&self.page, address)?;
        }
        self.page = drawing::with_first_pages(&self.page)?;
        let one_file = one_file::build(&self.page, &self.files, python.files())?;
        let python = python.into_release(&mut self.page)?;
        self.move_out_later_styles()?;
        self.page = page::with_policy(&self.page, "'self'")?;
        self.page = page::with_stamp(&self.page, &digest::short(self.manifest()?))?;
        self.files.insert(MANIFEST.to_owned(), self.manifest()?);
        self.files.insert(ONE_FILE.to_owned(), one_file.into_bytes());
        self.files.extend(python);
        Ok(self)
    }

    /// Empties `folder`, then writes this site in it.
    pub(super) fn write_over(&self, folder: &Path) -> Result<()> {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {folder:?}"))?;
        for (name, bytes) in self.page_and_files() {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {path:?}"))?;
        }
        Ok(())
    }

    fn minify(&mut self) -> Result<()> {
        self.page = minify::page(&self.page)?;
        for (name, bytes) in &mut self.files {
            if name.ends_with(".js") {
                let script = minify::script(str::from_utf8(bytes)?);
                *bytes = script.with_context(|| format!("cannot minify {name}"))?.into_bytes();
            }
        }
        Ok(())
    }

    /// Renames `start-<Trunk's hash>.js` to `start-<digest of its bytes>.js`, and so on. Trunk hashes
    /// a file before it is minified, so it could give the same name to two different files.
    fn name_code_after_contents(&mut self) {
        for (mut name, bytes) in mem::take(&mut self.files) {
            if let Some((hashed, extension @ ("js" | "wasm"))) = name.rsplit_once('.')
                && let Some((stem, _hash)) = hashed.rsplit_once('-')
                && name != WORKER
            {
                let stem = if stem == "devinettes" { "app" } else { stem };
                let new_name = format!("{stem}-{}.{extension}", digest::short(&bytes));
                self.page = self.page.replace(&name, &new_name);
                name = new_name;
            }
            self.files.insert(name, bytes);
        }
    }

    /// Makes a file of the styles in the page's body, so that the first paint does not wait for them.
    /// If the app is in two parts, `web/later-parts.js` downloads that file with the second.
    fn move_out_later_styles(&mut self) -> Result<()> {
        let (head, body) = self.page.split_once("<body>").context("the page has no <body>")?;
        let is_in_two_parts = head.contains("data-second-part=");
        let body = page::rewrite_each(body, ["<style>", "</style>"], |styles| {
            let name = format!("styles-{}.css", digest::short(styles));
            let link = if is_in_two_parts {
                format!(r#"<meta name="later-styles" content="./{name}">"#)
            } else {
                format!(r#"<link rel="stylesheet" href="./{name}">"#)
            };
            self.files.insert(name, styles.into());
            Ok(link)
        })?;
        self.page = format!("{head}<body>{body}");
        Ok(())
    }

    /// The digest of each file to keep for offline play, as JSON.
    fn manifest(&self) -> Result<Vec<u8>> {
        let digests: BTreeMap<_, _> = self
            .page_and_files()
            .filter(|&(name, _)| name != WORKER)
            .map(|(name, bytes)| (name, digest::integrity(bytes)))
            .collect();
        Ok(serde_json::to_vec_pretty(&digests)?)
    }

    fn page_and_files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
        files.chain([(PAGE, self.page.as_bytes())])
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, fs};

    use tempfile::TempDir;

    use super::{MANIFEST, ONE_FILE, PAGE, Site, WORKER};
    use crate::release::digest;

    const WASM: &str = "devinettes-12_bg.wasm";
    const ICON: &str = "icons/192.png";

    fn built() -> Site {
        let page = include_str!("../../../index.html").replace(
            "</head>",
            "<script>\nboot()</script><link href=./devinettes-12.js><link href=./devinettes-12_bg.wasm></head>",
        );
        let files = [WASM, "devinettes-12.js", "start-34.js", WORKER, ICON]
            .map(|name| (name.to_owned(), format!("run('{name}');").into_bytes()));
        Site { page, files: files.into() }
    }

    fn released(site: Site) -> Site {
        site.into_release(None).unwrap()
    }

    fn on_disk(site: &Site) -> TempDir {
        let folder = TempDir::new().unwrap();
        site.write_over(folder.path()).unwrap();
        folder
    }

    fn stamp(site: &Site) -> &str {
        &site.page.split_once("devinettes-release-").unwrap().1[..16]
    }

    #[test]
    fn the_code_is_named_after_its_contents() {
        let before = built();
        let after = released(built());
        for (name, extension) in [(WASM, "wasm"), ("devinettes-12.js", "js")] {
            let bytes = &before.files[name];
            let new_name = format!("app-{}.{extension}", digest::short(bytes));
            assert_eq!(&after.files[&new_name], bytes);
            assert!(after.page.contains(&format!("./{new_name}")));
            assert!(!after.page.contains(name) && !after.files.contains_key(name));
        }
    }

    #[test]
    fn the_styles_of_the_body_become_a_file_except_in_the_one_file() {
        let mut site = built();
        site.page = site.page.replace("</body>", "<style>p{top:0}</style></body>");
        let site = released(site);
        let name = format!("styles-{}.css", digest::short("p{top:0}"));
        assert_eq!(site.files[&name], b"p{top:0}");
        assert!(site.page.contains(&name) && !site.page.contains("p{top:0}"));
        assert!(str::from_utf8(&site.files[ONE_FILE]).unwrap().contains("<style>p{top:0}"));
    }

    #[test]
    fn an_app_in_two_parts_starts_without_the_styles_of_the_body() {
        let mut site = built();
        site.page = site.page.replace("</body>", "<style>p{top:0}</style></body>");
        site.page = site.page.replace("</head>", r#"<meta data-second-part="a.wasm"></head>"#);
        let page = released(site).page;
        assert!(page.contains(r#"name="later-styles""#) && !page.contains(r#"rel="stylesheet""#));
    }

    #[test]
    fn the_manifest_has_the_digest_of_every_file_that_a_visit_needs() {
        let site = released(built());
        let listed: BTreeMap<String, String> =
            serde_json::from_slice(&site.files[MANIFEST]).unwrap();
        assert_eq!(listed.len(), 5);
        assert_eq!(listed[PAGE], digest::integrity(&site.page));
        for (name, bytes) in
            site.files.iter().filter(|file| ![MANIFEST, ONE_FILE, WORKER].contains(&&**file.0))
        {
            let expected = (!name.starts_with("python/")).then(|| digest::integrity(bytes));
            assert_eq!(listed.get(name), expected.as_ref(), "{name}");
        }
    }

    #[test]
    fn the_stamp_changes_with_the_page_or_any_file_and_only_then() {
        let first = released(built());
        assert_eq!(released(built()), first);

        let mut restyled = built();
        restyled.page.push('!');
        assert_ne!(stamp(&released(restyled)), stamp(&first));
        for name in [WASM, ICON] {
            let mut changed = built();
            changed.files.insert(name.to_owned(), Vec::new());
            assert_ne!(stamp(&released(changed)), stamp(&first), "{name}");
        }
    }

    #[test]
    fn a_page_with_windows_line_endings_gives_the_same_release() {
        let mut windows = built();
        windows.page = windows.page.replace('\n', "\r\n");
        let read = Site::read(on_disk(&windows).path()).unwrap();
        assert_eq!(released(read), released(built()));
    }

    #[test]
    fn a_release_replaces_the_build_in_its_folder() {
        let folder = on_disk(&built());
        fs::write(folder.path().join("icons/.DS_Store"), "").unwrap();
        released(Site::read(folder.path()).unwrap()).write_over(folder.path()).unwrap();
        assert_eq!(Site::read(folder.path()).unwrap(), released(built()));
    }

    #[test]
    fn a_folder_without_a_page_is_refused() {
        let error = Site::read(TempDir::new().unwrap().path()).unwrap_err();
        assert!(error.to_string().starts_with("no index.html in"), "{error}");
    }

    #[test]
    fn trunks_reloading_script_marks_a_page_for_development() {
        let mut site = built();
        assert!(!site.is_for_trunk_serve());
        site.page.push_str("<script>const address = '{{__TRUNK_ADDRESS__}}';</script>");
        assert!(site.is_for_trunk_serve());
    }
}
