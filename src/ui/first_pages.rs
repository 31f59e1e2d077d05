//! The pages that the release step draws ahead, as a newcomer first sees them.

use std::{cmp::Ordering, rc::Rc};

use yew::{Html, html};

use super::{app::App, route::Route};
use crate::{
    challenge::{Challenge, Dealing},
    games::{Kind, Settings},
    profile::{Clock, Instant, Profile, preferences::Theme},
    rules::{Alphabet, Date, SplitMix64, phone},
    store::{Full, Storage},
    text::Language,
};

/// A page for `xtask` to draw.
pub struct FirstPage {
    /// A regular expression for the addresses that it stands for, after their `#/`.
    pub paths: &'static str,
    /// Its language's tag.
    pub language: &'static str,
    /// The app, on that page.
    pub app: Html,
}

/// Each page that visitors arrive on, in each language. The first is shown where no script runs.
///
/// The day and the challenge are arbitrary. An element that depends on them has `data-varies`, and
/// stays invisible until the app runs.
pub fn first_pages() -> Vec<FirstPage> {
    let settings = Settings::Phone(phone::Settings::default());
    let challenge = Challenge::draw(settings, 1, Dealing::PerPupil, &mut SplitMix64::new(0));
    let entrances = [
        ("", Route::Home),
        ("phone", Route::Play(Kind::Phone)),
        ("phone/first", Route::FirstGame),
        (r"phone/daily(/[\d-]{10})?", Route::Today),
        ("c/.+", Route::Challenge(challenge.into())),
    ];
    let mut pages = Vec::new();
    for (paths, route) in entrances {
        for language in [Language::French, Language::English] {
            pages.push(FirstPage { paths, language: language.tag(), app: app(&route, language) });
        }
    }
    pages
}

fn app(route: &Route, language: Language) -> Html {
    let profile = Rc::new(Profile::new(
        Some(Box::new(EmptyStorage)),
        Box::new(SplitMix64::new(0)),
        Box::new(StoppedClock),
        Rc::new(Ascii),
    ));
    html! { <App {profile} address="" fragment={route.to_string()} {language} theme={Theme::Light} /> }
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

/// Stands in for the browser's handling of names. A newcomer has none, so ASCII is enough.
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
