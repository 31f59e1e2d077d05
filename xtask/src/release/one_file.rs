//! The whole site as one page, which runs from a `file:` address and asks for nothing else.

use std::collections::BTreeMap;

use anyhow::Result;
use base64ct::{Base64, Encoding};

use super::{
    page::{insert_after, remove_each, with_policy},
    python,
};

/// The start and the end of each tag that is of no use to a page opened from a disk.
const HOSTED_ONLY: [[&str; 2]; 5] = [
    [r#"<link rel="apple-touch-icon""#, ">"],
    [r#"<link rel="manifest""#, ">"],
    [r#"<link rel="modulepreload""#, ">"],
    [r#"<link rel="preload""#, ">"],
    [r#"<meta property="og:image""#, ">"],
];

/// `page`, with a `data:` address for each of `files` that it loads. The exercises' files, which
/// the app asks for by name, each become a `<meta>`. Python itself is left out.
pub(super) fn build(
    page: &str,
    files: &BTreeMap<String, Vec<u8>>,
    python_files: &BTreeMap<String, Vec<u8>>,
) -> Result<String> {
    let mut page = insert_after(&python::without_runtime(page)?, "<html", " data-one-file")?;
    for tag in HOSTED_ONLY {
        page = remove_each(&page, tag)?;
    }
    for (name, bytes) in files {
        let Some(address) = data_address(name, bytes) else { continue };
        for written in [format!(r#""./{name}""#), format!(r#""{name}""#)] {
            page = page.replace(&format!("={written}"), &format!(r#"="{address}""#));
        }
    }
    let mut offered = String::new();
    for (name, bytes) in python_files {
        if name.starts_with(python::PAGE_FOLDER)
            && let Some(address) = data_address(name, bytes)
        {
            offered += &format!(r#"<meta name="{name}" content="{address}">"#);
        }
    }
    with_policy(&insert_after(&page, "</title>", &offered)?, "data:")
}

fn data_address(name: &str, bytes: &[u8]) -> Option<String> {
    Some(format!("data:{};base64,{}", media_type(name)?, Base64::encode_string(bytes)))
}

fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "js" => Some("text/javascript"),
        "json" => Some("application/json"),
        "py" => Some("text/x-python"),
        "svg" => Some("image/svg+xml"),
        "wasm" => Some("application/wasm"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use scraper::{Html, Selector};

    use super::build;

    fn values(selector: &str, attribute: &str) -> Vec<String> {
        let page = include_str!("../../../index.html").replace(
            "</head>",
            r#"<link rel="preload" href="./app.wasm"><meta name="app" data-wasm="./app.wasm"></head>"#,
        );
        let files = ["app.wasm", "icons/favicon.svg", "python/page/a.py", "python/runtime/b.wasm"];
        let files = files.map(|name| (name.to_owned(), b"abc".to_vec())).into();
        let page = Html::parse_document(&build(&page, &files, &files).unwrap());
        let selector = Selector::parse(selector).unwrap();
        page.select(&selector).map(|element| element.attr(attribute).unwrap().to_owned()).collect()
    }

    #[test]
    fn the_page_holds_each_file_that_it_loads_once() {
        assert_eq!(values("[data-wasm]", "data-wasm"), ["data:application/wasm;base64,YWJj"]);
        assert_eq!(values("link:not([data-trunk])", "href"), ["data:image/svg+xml;base64,YWJj"]);
    }

    #[test]
    fn the_page_holds_the_exercises_files_but_not_python() {
        assert_eq!(values("meta[name='python-runtime']", "content"), [""]);
        let held = values("meta[name^='python/']", "content");
        assert_eq!(held, ["data:text/x-python;base64,YWJj"]);
    }
}
