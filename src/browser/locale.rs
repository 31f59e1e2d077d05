//! What the browser knows of languages and scripts.

use gloo_utils::window;
use js_sys::{Array, Intl, Object};

use super::features::optional;
use crate::text::Language;

/// The first of the site's languages that the player reads.
pub(crate) fn preferred_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

/// How many characters a person counts in `text`; in an old browser, its code points.
pub(crate) fn count_characters(text: &str) -> usize {
    let segmenter = optional(&window(), "Intl").and_then(|intl| optional(&intl, "Segmenter"));
    if segmenter.is_none() {
        return text.chars().count();
    }
    let segments = Intl::Segmenter::new(&Array::new(), &Object::new()).segment(text);
    Array::from(&segments).length() as usize
}
