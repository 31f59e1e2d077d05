//! What the browser knows of languages and scripts.

use std::{cell::LazyCell, cmp::Ordering};

use gloo_utils::window;
use js_sys::{Array, Function, Intl, JsString, Object, Reflect};
use wasm_bindgen::JsValue;

use super::features::optional;
use crate::{rules::Alphabet, text::Language};

/// The first of the site's languages that the player reads.
pub(crate) fn preferred_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

/// The browser's own Unicode tables.
pub(crate) struct Unicode {
    /// Made when first needed: it is slow to load, and a first guess does without it.
    compare: LazyCell<Function>,
}

impl Default for Unicode {
    fn default() -> Self {
        Self { compare: LazyCell::new(collation) }
    }
}

/// The browser's function for sorting names. French and English sort in the same order.
fn collation() -> Function {
    let options = Object::new();
    for (option, value) in [("sensitivity", "accent".into()), ("numeric", JsValue::TRUE)] {
        // A plain object takes any property.
        let _ = Reflect::set(&options, &option.into(), &value);
    }
    Intl::Collator::new(&Array::of1(&Language::French.tag().into()), &options).compare()
}

impl Alphabet for Unicode {
    fn compose(&self, text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    fn decompose(&self, text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    /// It goes through capitals first, so that `ß` equals `ss`, and `ς` equals `σ`.
    fn fold(&self, text: &str) -> String {
        JsString::from(text).to_upper_case().to_lower_case().normalize("NFC").into()
    }

    /// A browser that is too old for `Intl.Segmenter` counts code points instead.
    fn count(&self, text: &str) -> usize {
        let segmenter = optional(&window(), "Intl").and_then(|intl| optional(&intl, "Segmenter"));
        if segmenter.is_none() {
            return text.chars().count();
        }
        let segments = Intl::Segmenter::new(&Array::new(), &Object::new()).segment(text);
        Array::from(&segments).length() as usize
    }

    fn compare(&self, one: &str, other: &str) -> Ordering {
        let sign = self.compare.call2(&JsValue::UNDEFINED, &one.into(), &other.into());
        sign.ok().and_then(|sign| sign.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
    }
}
