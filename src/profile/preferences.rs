//! Small choices, each under a key of its own so that a damaged one spares the others.

use super::{
    Profile,
    format::{self, Word},
};
use crate::rules::{Name, campaign::Level};

// The boot script reads these two as well, to paint the first frame right.
const LANGUAGE: &str = "language";
const THEME: &str = "theme";
const PLAYER: &str = "player";
const PENCIL: &str = "pencil";
const LEVEL: &str = "level";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Light,
    Dark,
}

impl Word for Theme {
    const WORDS: &[(Self, &str)] = &[(Self::Light, "light"), (Self::Dark, "dark")];
}

impl Word for bool {
    const WORDS: &[(Self, &str)] = &[(true, "on"), (false, "off")];
}

impl Profile {
    /// The chosen language, as `parse` reads its tag.
    pub(crate) fn language<L>(&mut self, parse: fn(&str) -> Option<L>) -> Option<L> {
        self.preference(LANGUAGE, parse)
    }

    pub(crate) fn set_language(&mut self, tag: &str) {
        self.set_preference(LANGUAGE, tag);
    }

    /// The chosen theme; with none, the page follows the system.
    pub(crate) fn theme(&mut self) -> Option<Theme> {
        self.preference(THEME, Theme::from_word)
    }

    pub(crate) fn set_theme(&mut self, theme: Theme) {
        self.set_preference(THEME, theme.word());
    }

    /// Who is playing now.
    pub(crate) fn player(&mut self) -> Name {
        self.preference(PLAYER, |text| Name::new(text).ok()).unwrap_or_default()
    }

    pub(crate) fn set_player(&mut self, player: &Name) {
        // Pencil marks go on a game's record, so the next pupil must not inherit them.
        if self.wants_pencil() && self.player() != *player {
            self.set_wants_pencil(false);
        }
        self.set_preference(PLAYER, player.as_str());
    }

    pub(super) fn wants_pencil(&mut self) -> bool {
        self.preference(PENCIL, bool::from_word).unwrap_or(false)
    }

    pub(super) fn set_wants_pencil(&mut self, wanted: bool) {
        self.set_preference(PENCIL, wanted.word());
    }

    /// The level last played here or, failing that, in an imported match.
    pub(crate) fn last_level(&mut self) -> Level {
        self.preference(LEVEL, Level::from_word).unwrap_or_else(|| {
            let history = self.history();
            let last = history.records().iter().rev().find_map(|record| record.run_and_match());
            last.map(|(_, played)| played.level()).unwrap_or_default()
        })
    }

    pub(super) fn set_last_level(&mut self, level: Level) {
        self.set_preference(LEVEL, level.word());
    }

    fn preference<T>(&mut self, key: &str, parse: fn(&str) -> Option<T>) -> Option<T> {
        self.store.read(key, |json| parse(&format::decode_text(json)?))
    }

    fn set_preference(&mut self, key: &str, text: &str) {
        self.store.write(key, &format::encode_text(text));
    }
}
