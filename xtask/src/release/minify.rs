//! Leaves comments and spaces out of what visitors download.

use anyhow::{Result, anyhow};
use lightningcss::{
    printer::PrinterOptions,
    stylesheet::{ParserOptions, StyleSheet},
    targets::Browsers,
};

use super::page::{remove_each, rewrite_each};

/// Minifies the page, and the scripts and styles written in it. Neighbouring sheets become one.
pub(super) fn page(page: &str) -> Result<String> {
    let page = remove_each(page, ["<!--", "-->"])?;
    let lines: Vec<_> = page.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let page = lines.join("\n").replace("</style>\n<style>", "\n");
    let page = rewrite_each(&page, ["<style>", "</style>"], |text| {
        Ok(format!("<style>{}</style>", styles(text)?))
    })?;
    rewrite_each(&page, ["<script>", "</script>"], |text| {
        Ok(format!("<script>{}</script>", script(text)?))
    })
}

pub(super) fn script(text: &str) -> Result<String> {
    Ok(minifier::js::minify(text).map_err(|error| anyhow!("in a script: {error}"))?.to_string())
}

/// Keeps to the syntax that the oldest browsers of docs/deploying.md read. Trunk's minifier does not.
fn styles(text: &str) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let oldest = Browsers {
        chrome: version(97, 0),
        firefox: version(98, 0),
        safari: version(16, 4),
        ..Browsers::default()
    };
    let sheet = StyleSheet::parse(text, ParserOptions::default())
        .map_err(|error| anyhow!("in a style sheet: {error}"))?;
    let options = PrinterOptions { minify: true, targets: oldest.into(), ..Default::default() };
    Ok(sheet.to_css(options)?.code)
}

#[cfg(test)]
mod tests {
    use super::{page, styles};

    #[test]
    fn comments_go_from_the_markup_the_styles_and_the_scripts() {
        let source = "<!-- a -->
            <style>/* b */ p { color: red; }</style>
            <style>i { top: 0; }</style>
            <script>// c
            run( 1 );</script>";
        let expected = "<style>p{color:red}i{top:0}</style>\n<script>run(1);</script>";
        assert_eq!(page(source).unwrap(), expected);
    }

    #[test]
    fn a_media_query_keeps_the_syntax_that_old_browsers_read() {
        let minified = styles("@media (min-width: 40rem) { p { top: 0; } }").unwrap();
        assert_eq!(minified, "@media (min-width:40rem){p{top:0}}");
    }

    #[test]
    fn a_sheet_that_cannot_be_read_is_refused() {
        assert!(styles("p..a { top: 0; }").unwrap_err().to_string().contains("style sheet"));
    }
}
