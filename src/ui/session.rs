//! What every page is handed: the profile, the language, the day, and a way to reach the app.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::{self, clock::Day},
    profile::Profile,
    text::{Language, Notice},
};

#[derive(Clone)]
pub(crate) struct Session {
    pub(super) language: Language,
    pub(super) day: Day,
    profile: Rc<RefCell<Profile>>,
    /// Asks the app to draw again, perhaps with a notice.
    redraw: Callback<Option<Notice>>,
    revision: u32,
}

/// The properties of a component that needs nothing more.
#[derive(PartialEq, Properties)]
pub(crate) struct SessionProps {
    pub(super) session: Session,
}

/// Yew draws a page again when its properties differ, so at each revision.
impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl Session {
    pub(super) fn open(redraw: Callback<Option<Notice>>) -> Self {
        let profile =
            Profile::new(browser::storage::open(), Box::new(browser::Crypto), browser::clock::now);
        let mut session = Self {
            language: Language::default(),
            day: browser::clock::day(),
            profile: Rc::new(RefCell::new(profile)),
            redraw,
            revision: 0,
        };
        session.revise();
        session
    }

    pub(super) fn revise(&mut self) {
        let chosen = self.with(|profile| profile.language(Language::from_tag));
        self.language = chosen.unwrap_or_else(browser::locale::preferred_language);
        self.day = browser::clock::day();
        self.revision = self.revision.wrapping_add(1);
    }

    /// Reads or changes the profile. If it changed, the app is drawn again.
    pub(super) fn with<T>(&self, act: impl FnOnce(&mut Profile) -> T) -> T {
        let result = act(&mut self.profile.borrow_mut());
        self.redraw_if_changed();
        result
    }

    fn redraw_if_changed(&self) {
        if self.profile.borrow_mut().take_changed() {
            self.redraw.emit(None);
        }
    }

    pub(super) fn notify(&self, notice: Notice) {
        self.redraw.emit(Some(notice));
    }

    pub(super) fn export(&self) {
        let name = format!("devinettes-{}.json", self.day.today);
        // A browser that refuses a download says so itself.
        let _ = browser::files::download_json(&name, &self.with(Profile::export));
    }
}
