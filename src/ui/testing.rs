//! Drawing any page with no browser, to check what it shows.

use std::rc::Rc;

use scraper::{ElementRef, Html, Selector};
use yew::LocalServerRenderer;

use super::app::{App, Props};
use crate::{
    profile::{Profile, preferences::Theme},
    text::Language,
};

pub(crate) struct Drawn(Html);

/// The page at `fragment`, in French, as it first appears. Effects do not run.
pub(crate) fn draw(profile: &Rc<Profile>, fragment: &str) -> Drawn {
    draw_at(Some("https://school.example/games/"), profile, fragment)
}

/// The same at another `address`, or with none, as on a disk.
pub(crate) fn draw_at(
    address: Option<&'static str>,
    profile: &Rc<Profile>,
    fragment: &str,
) -> Drawn {
    let props = Props {
        profile: profile.clone(),
        keyboard: Default::default(),
        address: address.map(Into::into),
        fragment: fragment.to_owned().into(),
        language: Language::French,
        theme: Theme::Light,
    };
    let renderer = LocalServerRenderer::<App>::with_props(props).hydratable(false);
    Drawn(Html::parse_fragment(&futures_executor::block_on(renderer.render())))
}

impl Drawn {
    pub(crate) fn select(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.0.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub(crate) fn with_test_id(&self, test_id: &str) -> Vec<ElementRef<'_>> {
        self.select(&format!("[data-testid='{test_id}']"))
    }

    pub(crate) fn has(&self, test_id: &str) -> bool {
        !self.with_test_id(test_id).is_empty()
    }

    /// The attribute `data-<name>` of each element that has `hook`.
    pub(crate) fn data(&self, test_id: &str, name: &str) -> Vec<&str> {
        self.with_test_id(test_id)
            .iter()
            .filter_map(|found| found.attr(&format!("data-{name}")))
            .collect()
    }

    /// The text of all that matches `selector`, with plain spaces.
    pub(crate) fn text(&self, selector: &str) -> String {
        let text: String = self.select(selector).iter().flat_map(ElementRef::text).collect();
        text.replace(char::is_whitespace, " ")
    }

    #[track_caller]
    pub(crate) fn assert_reads(&self, selector: &str, expected: &str) {
        let text = self.text(selector);
        assert!(text.contains(expected), "{expected:?} is not in {text:?}");
    }

    pub(crate) fn html(&self) -> String {
        self.0.html()
    }
}
