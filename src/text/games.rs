//! The name of each game, wherever games are listed.

use super::Language;
use crate::{
    games::{Kind, Settings, puzzle},
    profile::{saves::Slot, scores::statistics::Category},
};

impl Language {
    pub(crate) fn game(self, kind: Kind) -> String {
        match kind {
            Kind::Phone => self.phone(),
            Kind::Mystery => self.mystery(),
            Kind::Campaign => self.campaign(),
            Kind::Puzzle => self.puzzles(),
            Kind::PhoneComputer => self.phone_computer_title(),
            Kind::MysteryComputer => self.mystery_computer_title(),
        }
    }

    pub(crate) fn settings(self, settings: Settings) -> String {
        match settings {
            Settings::Phone(settings) => self.phone_settings(settings),
            Settings::Mystery(settings) => self.mystery_settings(settings),
            Settings::Campaign(level) => self.level(level),
            Settings::Puzzle(puzzle::Settings { grade, hints: true }) => self.grade(grade),
            Settings::Puzzle(puzzle::Settings { grade, hints: false }) => {
                say!(self, "{0}, sans indices", "{0}, no hints", &self.grade(grade))
            }
        }
    }

    /// The game that a slot holds.
    pub(crate) fn slot(self, slot: Slot) -> String {
        match slot {
            Slot::Free(kind) => self.game(kind),
            Slot::FirstGame => self.first_game(),
            Slot::Daily(date) => self.daily_of(date),
            Slot::Friend(_) => self.friends_number(),
            Slot::Puzzle(id) => self.puzzle(id),
            Slot::Challenge(challenge, _) if challenge.games() == 1 => self.challenge(),
            Slot::Challenge(challenge, index) => {
                format!("{} · {}", self.challenge(), self.round_of(index + 1, challenge.games()))
            }
        }
    }

    /// The name of a category's game, and its settings in words.
    pub(crate) fn category(self, category: Category) -> (String, String) {
        match category {
            Category::Free(settings) => (self.game(settings.kind()), self.settings(settings)),
            Category::Daily(settings) => (self.daily(), self.settings(settings)),
            Category::Challenge(settings) => {
                (self.challenge(), self.category_in_full(Category::Free(settings)))
            }
        }
    }

    pub(crate) fn category_in_full(self, category: Category) -> String {
        let (name, settings) = self.category(category);
        format!("{name} · {settings}")
    }
}
