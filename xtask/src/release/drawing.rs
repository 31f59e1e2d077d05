//! Draws the first pages with the app's own components, for `web/early-page.js` to show at once.

use anyhow::Result;
use devinettes::{FirstPage, first_pages};
use yew::{Html, LocalServerRenderer, Properties, component};

use super::page::{insert_after, remove_each, rewrite_each};

const APP: &str = r#"<div id="app">"#;

/// Adds each page as text that the browser does not parse. Only the one that is shown becomes
/// elements, which is much quicker on a slow phone.
pub(super) fn with_first_pages(page: &str) -> Result<String> {
    let mut texts = String::new();
    for FirstPage { paths, language, app } in first_pages() {
        let attributes = format!(r#"data-paths="{paths}" lang="{language}""#);
        let markup = draw(app)?;
        // A `<noscript>` is text where scripts run. Where they do not, the browser shows this page.
        texts += &if texts.is_empty() {
            format!("<noscript {attributes}>{markup}</noscript>")
        } else {
            format!(r#"<script type="text/html" {attributes}>{markup}</script>"#)
        };
    }
    insert_after(page, APP, &texts)
}

#[derive(PartialEq, Properties)]
struct Props {
    app: Html,
}

#[component]
fn Root(Props { app }: &Props) -> Html {
    app.clone()
}

fn draw(app: Html) -> Result<String> {
    let renderer = LocalServerRenderer::<Root>::with_props(Props { app }).hydratable(false);
    let markup = futures_executor::block_on(renderer.render());
    // Tests take a `data-testid` as the sign that the app runs, so a drawn page must have none.
    // The next quote ends the value, since Yew escapes any quote within it.
    let markup = remove_each(&markup, [r#" data-testid=""#, r#"""#])?;
    // The contents of a `<details>` are left to the app: they are long, and may depend on the date.
    let markup =
        rewrite_each(&markup, ["</summary>", "</details>"], |_| Ok("</summary></details>".into()))?;
    Ok(markup.replace("<main", "<main data-drawn"))
}

#[cfg(test)]
mod tests {
    use scraper::{Html, Selector};

    use super::with_first_pages;

    fn drawn() -> String {
        with_first_pages(include_str!("../../../index.html")).unwrap()
    }

    /// The pages in the elements that match `selector`.
    fn pages(selector: &str) -> Vec<Html> {
        let whole = Html::parse_document(&drawn());
        let selector = Selector::parse(selector).unwrap();
        let texts = whole.select(&selector).map(|element| element.text().collect::<String>());
        let pages: Vec<_> = texts.map(|text| Html::parse_fragment(&text)).collect();
        assert!(!pages.is_empty());
        pages
    }

    fn count(page: &Html, selector: &str) -> usize {
        page.select(&Selector::parse(selector).unwrap()).count()
    }

    #[test]
    fn readers_without_scripts_get_the_french_home_page() {
        let page = &pages("#app > noscript")[0];
        assert_eq!(count(page, "header [lang=en]"), 1);
        for route in ["#/phone", "#/mystery", "#/campaign"] {
            assert_eq!(count(page, &format!("main a[href='{route}']")), 1, "{route}");
        }
    }

    #[test]
    fn each_page_is_drawn_in_each_language_with_no_notice_no_hook_and_nothing_folded() {
        for (language, other) in [("fr", "en"), ("en", "fr")] {
            for page in pages(&format!("[data-paths][lang={language}]")) {
                assert_eq!(count(&page, &format!("header [lang={other}]")), 1);
                assert_eq!(count(&page, "main[data-drawn] h1"), 1);
                assert_eq!(count(&page, ".notice, [data-testid], summary + *"), 0);
            }
        }
    }

    #[test]
    fn a_challenge_opens_on_a_field_for_the_name_and_no_board() {
        for step in pages("[data-paths^='c/']") {
            assert_eq!(count(&step, "main form input#player[data-focus]"), 1);
            assert_eq!(count(&step, "#entry"), 0);
        }
    }

    #[test]
    fn each_board_has_all_that_the_early_scripts_use() {
        for board in pages("[data-paths*=phone]") {
            let rows = count(&board, ".rows .tiles");
            let length = count(&board, ".draft .tile");
            assert!(rows > 1 && length > 1);
            for (selector, expected) in [
                (".rows > .draft input#entry", 1),
                (".rows .tile:empty", rows * length),
                (".keys button", 12),
                (".keys [data-look=main]", 1),
            ] {
                assert_eq!(count(&board, selector), expected, "{selector}");
            }
        }
    }
}
