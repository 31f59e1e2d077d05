//! The whole site as one page, which runs from a `file:` address and asks for nothing else.

use std::collections::BTreeMap;

use anyhow::Result;
use base64ct::{Base64, Encoding};

use super::page::{insert_after, remove_each, with_policy};

const LINKS_SCRIPT: &str = include_str!("../../../web/one-file.js");
/// What only a site on a host has a use for.
const HOSTED_ONLY: [[&str; 2]; 5] = [
    [r#"<link rel="apple-touch-icon""#, ">"],
    [r#"<link rel="manifest""#, ">"],
    [r#"<link rel="modulepreload""#, ">"],
    [r#"<link rel="preload""#, ">"],
    [r#"<meta property="og:image""#, ">"],
];

/// `page`, with a `data:` address for each of `files` that it loads, or that the app offers.
pub(super) fn of(page: &str, files: &BTreeMap<String, Vec<u8>>) -> Result<String> {
    let mut page = insert_after(page, "<html", " data-one-file")?;
    for tag in HOSTED_ONLY {
        page = remove_each(&page, tag)?;
    }
    let mut offered = String::new();
    for (name, bytes) in files {
        let Some(media_type) = media_type(name) else { continue };
        let address = format!("data:{media_type};base64,{}", Base64::encode_string(bytes));
        if name.ends_with(".py") {
            offered += &format!(r#"<meta name="file" data-name="{name}" content="{address}">"#);
        }
        for written in [format!(r#""./{name}""#), format!(r#""{name}""#)] {
            page = page.replace(&format!("={written}"), &format!(r#"="{address}""#));
        }
    }
    let page =
        insert_after(&page, "</title>", &format!("{offered}<script>{LINKS_SCRIPT}</script>"))?;
    with_policy(&page, "data:")
}

fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "js" => Some("text/javascript"),
        "py" => Some("text/x-python"),
        "svg" => Some("image/svg+xml"),
        "wasm" => Some("application/wasm"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use scraper::{Html, Selector};

    use super::of;

    fn values(selector: &str, attribute: &str) -> Vec<String> {
        let page = include_str!("../../../index.html").replace(
            "</head>",
            r#"<link rel="preload" href="./app.wasm"><meta name="app" data-wasm="./app.wasm"></head>"#,
        );
        let files = ["app.wasm", "icons/favicon.svg", "python/a.py"];
        let files = files.map(|name| (name.to_owned(), b"abc".to_vec()));
        let page = Html::parse_document(&of(&page, &files.into()).unwrap());
        let selector = Selector::parse(selector).unwrap();
        page.select(&selector).map(|element| element.attr(attribute).unwrap().to_owned()).collect()
    }

    #[test]
    fn the_page_holds_each_file_that_it_loads_once() {
        assert_eq!(values("[data-wasm]", "data-wasm"), ["data:application/wasm;base64,YWJj"]);
        assert_eq!(values("link:not([data-trunk])", "href"), ["data:image/svg+xml;base64,YWJj"]);
    }

    #[test]
    fn the_page_holds_the_files_that_the_app_offers() {
        let held = values("meta[data-name='python/a.py']", "content");
        assert_eq!(held, ["data:text/x-python;base64,YWJj"]);
    }
}
