//! What a release adds to `index.html`, which Trunk leaves as it was written.

use anyhow::{Context, Result, ensure};

use super::digest;

const CHARSET: &str = r#"<meta charset="utf-8">"#;
const PREVIEW_IMAGE: &str = r#"<meta property="og:image" content=""#;

/// Adds the Content-Security-Policy, at the top of the page since it applies only to what follows.
///
/// `files` says where the site's own files come from: `'self'`, or `data:` in the one file.
pub(super) fn with_policy(page: &str, files: &str) -> Result<String> {
    let digests: String =
        inline_scripts(page).map(|script| format!(" '{}'", digest::integrity(script))).collect();
    let policy = [
        "default-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
        &format!("script-src {files} 'wasm-unsafe-eval'{digests}"),
        // Styles are not checked by digest: on a host that minifies the page, none would apply.
        &format!("style-src {files} 'unsafe-inline'"),
        "img-src 'self' data:",
        &format!("connect-src {files}"),
        "manifest-src 'self'",
        "worker-src 'self'",
    ]
    .join("; ");
    let tag = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
    insert_after(page, CHARSET, &tag)
}

/// Adds the stamp that lets `web/service-worker.js` recognise this site and tell its releases apart.
pub(super) fn with_stamp(page: &str, digest: &str) -> Result<String> {
    let tag = format!(r#"<meta name="release" content="devinettes-release-{digest}">"#);
    insert_after(page, CHARSET, &tag)
}

/// Gives the link preview's picture a full address, without which most messengers leave it out.
pub(super) fn with_address(page: &str, address: &str) -> Result<String> {
    ensure!(
        (address.starts_with("https://") || address.starts_with("http://"))
            && !address.contains(['"', '?', '#']),
        "DEVINETTES_ADDRESS is `{address}`, not a folder such as https://example.org/games/"
    );
    insert_after(page, PREVIEW_IMAGE, &format!("{}/", address.trim_end_matches('/')))
}

pub(super) fn insert_after(page: &str, landmark: &str, addition: &str) -> Result<String> {
    ensure!(page.matches(landmark).count() == 1, "index.html must hold `{landmark}` exactly once");
    Ok(page.replace(landmark, &format!("{landmark}{addition}")))
}

/// The text of each script that is written in the page.
fn inline_scripts(page: &str) -> impl Iterator<Item = &str> {
    page.split("<script>").skip(1).filter_map(|part| Some(part.split_once("</script>")?.0))
}

/// Replaces each stretch of `page` that runs from `opening` to `closing`, those two included.
/// `rewrite` is given what lies between them.
pub(super) fn rewrite_each(
    page: &str,
    [opening, closing]: [&str; 2],
    mut rewrite: impl FnMut(&str) -> Result<String>,
) -> Result<String> {
    let mut done = String::new();
    let mut rest = page;
    while let Some((before, after_opening)) = rest.split_once(opening) {
        let (inside, after_closing) = after_opening
            .split_once(closing)
            .with_context(|| format!("`{opening}` is never closed"))?;
        done += before;
        done += &rewrite(inside)?;
        rest = after_closing;
    }
    Ok(done + rest)
}

pub(super) fn remove_each(page: &str, ends: [&str; 2]) -> Result<String> {
    rewrite_each(page, ends, |_| Ok(String::new()))
}

#[cfg(test)]
mod tests {
    use super::{CHARSET, inline_scripts, with_address, with_policy};
    use crate::release::digest;

    const SOURCE: &str = include_str!("../../../index.html");

    #[test]
    fn only_scripts_written_in_the_page_are_inline() {
        let page = r#"<script>a > b</script><script src="c.js"></script><script>d</script>"#;
        assert_eq!(inline_scripts(page).collect::<Vec<_>>(), ["a > b", "d"]);
    }

    #[test]
    fn the_policy_comes_before_the_scripts_that_it_allows() {
        let page = with_policy(&format!("{CHARSET}<script>run()</script>"), "'self'").unwrap();
        let (head, _) = page.split_once("<script>").unwrap();
        let scripts = format!("'self' 'wasm-unsafe-eval' '{}';", digest::integrity("run()"));
        assert!(head.contains(&scripts), "{head}");
    }

    #[test]
    fn a_page_that_has_no_place_for_the_policy_is_refused() {
        let error = with_policy("<title>Devinettes</title>", "'self'").unwrap_err();
        assert!(error.to_string().contains(CHARSET), "{error}");
    }

    #[test]
    fn the_previews_picture_is_at_the_sites_address() {
        for address in ["https://example.org/games", "https://example.org/games/"] {
            let page = with_address(SOURCE, address).unwrap();
            assert!(page.contains(r#"content="https://example.org/games/icons/512.png""#));
        }
    }

    #[test]
    fn an_address_that_is_not_a_folder_on_the_web_is_refused() {
        for address in ["example.org", "https://example.org/#/phone", "https://example.org/\">"] {
            let error = with_address(SOURCE, address).unwrap_err();
            assert!(error.to_string().contains(address), "{error}");
        }
    }
}
