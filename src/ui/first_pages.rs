//! The pages that the release step draws ahead, as a newcomer first sees them.

use std::{cmp::Ordering, rc::Rc};

use yew::{Html, html};

use super::{app::App, route::Route};
use crate::{
    games::Kind,
    profile::{Clock, Instant, Profile, preferences::Theme},
    rules::{Alphabet, Date, SplitMix64},
    store::{Full, Storage},
    text::Language,
};

/// For `examples/release` only, and no part of the stable API: each page's fragment and language
/// tag, with the app on that page. The first is the one to show where no script runs.
#[doc(hidden)]
pub fn first_pages() -> Vec<(String, &'static str, Html)> {
    let mut pages = Vec::new();
    for route in [Route::Home, Route::Play(Kind::Phone)] {
        for language in [Language::French, Language::English] {
            let profile = Rc::new(Profile::new(
                Some(Box::new(EmptyStorage)),
                Box::new(SplitMix64::new(0)),
                Box::new(StoppedClock),
                Rc::new(Ascii),
            ));
            let app = html! {
                <App {profile} address="" fragment={route.to_string()} {language} theme={Theme::Light} />
            };
            pages.push((route.to_string(), language.tag(), app));
        }
    }
    pages
}

struct EmptyStorage;

impl Storage for EmptyStorage {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _key: &str) -> Option<String> {
        None
    }

    fn set(&self, _key: &str, _text: &str) -> Result<(), Full> {
        Ok(())
    }

    fn remove(&self, _key: &str) {}
}

/// Any day will do: `style/drawn.css` hides the one date that these pages show.
struct StoppedClock;

impl Clock for StoppedClock {
    fn now(&self) -> Instant {
        0
    }

    fn date_of(&self, _instant: Instant) -> Date {
        Date::FIRST_DAILY
    }

    fn minute_of_day(&self, _: Instant) -> u32 {
        0
    }

    fn midnight_after(&self, instant: Instant) -> Instant {
        instant
    }
}

/// A newcomer has no name, so nothing more is needed.
struct Ascii;

impl Alphabet for Ascii {
    fn compose(&self, text: &str) -> String {
        text.to_owned()
    }

    fn decompose(&self, text: &str) -> String {
        text.to_owned()
    }

    fn fold(&self, text: &str) -> String {
        text.to_ascii_lowercase()
    }

    fn count(&self, text: &str) -> usize {
        text.len()
    }

    fn compare(&self, one: &str, other: &str) -> Ordering {
        self.fold(one).cmp(&self.fold(other))
    }
}
