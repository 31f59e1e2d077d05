//! The style sheets: each is listed in the page, and a class belongs to one of them.

#![cfg(test)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// Every sheet under `folder`, by its path from the crate's root.
fn sheets(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let paths = entries.map(|name| format!("{folder}/{}", name.display()));
    paths
        .flat_map(|path| if Path::new(&path).is_dir() { sheets(&path) } else { vec![path] })
        .collect()
}

/// The classes that the selectors of `css` name.
fn classes(css: &str) -> BTreeSet<String> {
    let code: String = css.split("*/").filter_map(|part| part.split("/*").next()).collect();
    let selectors = code.split_inclusive(['{', '}', ';']).filter(|part| part.ends_with('{'));
    selectors
        .flat_map(|selector| selector.split('.').skip(1))
        .filter(|name| name.starts_with(char::is_alphabetic))
        .map(|name| name.chars().take_while(|&c| c.is_alphanumeric() || c == '-').collect())
        .collect()
}

#[test]
fn classes_are_read_from_selectors_alone() {
    let css = "/* a.b */ @media (width: 1.5rem) { .c-d:not(.e) > i { src: url(f.png); } }";
    assert_eq!(Vec::from_iter(classes(css)), ["c-d", "e"]);
}

#[test]
fn a_class_has_one_sheet() {
    let mut owners = BTreeMap::<String, Vec<String>>::new();
    for sheet in sheets("style") {
        for class in classes(&fs::read_to_string(&sheet).unwrap()) {
            owners.entry(class).or_default().push(sheet.clone());
        }
    }
    owners.retain(|_, sheets| sheets.len() > 1);
    assert!(owners.is_empty(), "set a custom property, or select an element: {owners:#?}");
}

#[test]
fn the_page_lists_every_sheet() {
    let page = fs::read_to_string("index.html").unwrap();
    for sheet in sheets("style") {
        assert!(page.contains(&format!("href=\"{sheet}\"")), "index.html lacks {sheet}");
    }
}
