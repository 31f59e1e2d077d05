//! Draws the first pages with the app's own components, for `web/early-page.js` to show at once.

use anyhow::Result;
use yew::{Html, LocalServerRenderer, Properties, component};

use crate::page::insert_after;

const APP: &str = r#"<div id="app">"#;
const BODY: &str = "<body>";
const HOOK: &str = r#" data-testid=""#;

/// Adds a template for each page, and puts the first one in view for readers without scripts.
pub(crate) fn with_first_pages(page: &str) -> Result<String> {
    let mut page = page.to_owned();
    for (index, (route, language, app)) in devinettes::first_pages().into_iter().enumerate() {
        let markup = draw(app);
        if index == 0 {
            page = insert_after(&page, APP, &markup)?;
        }
        let template =
            format!(r#"<template data-route="{route}" lang="{language}">{markup}</template>"#);
        page = insert_after(&page, BODY, &template)?;
    }
    Ok(page)
}

#[derive(PartialEq, Properties)]
struct Props {
    app: Html,
}

#[component]
fn Root(Props { app }: &Props) -> Html {
    app.clone()
}

fn draw(app: Html) -> String {
    let renderer = LocalServerRenderer::<Root>::with_props(Props { app }).hydratable(false);
    without_hooks(&futures_executor::block_on(renderer.render()))
        .replace("<main", "<main data-drawn")
}

/// Tests take a hook as the sign that the app runs. Yew escapes any quote within a value.
fn without_hooks(markup: &str) -> String {
    let mut parts = markup.split(HOOK);
    let head = parts.next();
    head.into_iter().chain(parts.filter_map(|part| Some(part.split_once('"')?.1))).collect()
}

#[cfg(test)]
mod tests {
    use scraper::{Html, Selector};

    use super::{with_first_pages, without_hooks};

    fn drawn() -> String {
        with_first_pages(include_str!("../../index.html")).unwrap()
    }

    fn template(route: &str, language: &str) -> Html {
        let opening = format!(r#"<template data-route="{route}" lang="{language}">"#);
        let page = drawn();
        let (_, rest) = page.split_once(&opening).unwrap();
        Html::parse_fragment(rest.split_once("</template>").unwrap().0)
    }

    fn count(page: &Html, selector: &str) -> usize {
        page.select(&Selector::parse(selector).unwrap()).count()
    }

    #[test]
    fn the_french_home_page_is_in_view_with_its_links() {
        let page = Html::parse_document(&drawn());
        assert_eq!(count(&page, "#app > main[data-drawn] h1"), 1);
        assert_eq!(count(&page, "#app > header [lang=en]"), 1);
        for route in ["#/phone", "#/mystery", "#/campaign"] {
            assert_eq!(count(&page, &format!("#app main a[href='{route}']")), 1, "{route}");
        }
    }

    #[test]
    fn each_page_is_drawn_in_each_language_with_no_notice() {
        for route in ["#/", "#/phone"] {
            for (language, other) in [("fr", "en"), ("en", "fr")] {
                let page = template(route, language);
                assert_eq!(count(&page, &format!("header [lang={other}]")), 1);
                assert_eq!(count(&page, ".notice"), 0);
            }
        }
    }

    #[test]
    fn the_board_has_all_that_the_early_scripts_use() {
        let board = template("#/phone", "fr");
        for (selector, expected) in [
            ("main input#entry", 1),
            (".rows .tiles", 6),
            (".rows .tile:empty", 48),
            (".keys button", 12),
            (".keys [data-look=main]", 1),
        ] {
            assert_eq!(count(&board, selector), expected, "{selector}");
        }
    }

    #[test]
    fn hooks_go_and_nothing_else() {
        let markup = r#"<p data-testid="a" id="b"><i data-testid="c">"d"</i></p>"#;
        assert_eq!(without_hooks(markup), r#"<p id="b"><i>"d"</i></p>"#);
        assert!(!drawn().contains("data-testid"));
    }
}
