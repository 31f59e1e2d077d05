//! The name of each game, wherever games are listed.

use super::Language;
use crate::games::{Kind, Slot};

impl Language {
    /// The game that a slot holds.
    pub(crate) fn slot(self, slot: Slot) -> String {
        match slot {
            Slot::Phone => self.phone(),
            Slot::Daily(date) => self.daily_of(date),
            Slot::Challenge(challenge, _) if challenge.games() == 1 => self.challenge(),
            Slot::Challenge(challenge, index) => {
                format!("{} · {}", self.challenge(), self.round_of(index + 1, challenge.games()))
            }
            Slot::PhoneComputer => self.phone_computer_title(),
            Slot::Mystery => self.mystery(),
            Slot::MysteryComputer => self.mystery_computer_title(),
            Slot::Campaign => self.campaign(),
            Slot::Puzzle(id) => self.puzzle(id),
        }
    }

    /// A kind of game, and its settings.
    pub(crate) fn kind(self, kind: Kind) -> (String, String) {
        match kind {
            Kind::Daily(rule) => (self.daily(), self.rule(rule)),
            Kind::Phone(settings) => (self.phone(), self.phone_settings(settings)),
            Kind::Challenge(settings) => (
                self.challenge(),
                format!("{} · {}", self.game_of(settings), self.challenge_settings(settings)),
            ),
            Kind::Mystery(settings) => (self.mystery(), self.mystery_settings(settings)),
            Kind::Campaign(level) => (self.campaign(), self.level(level)),
            Kind::Puzzle(grade) => (self.puzzles(), self.grade(grade)),
        }
    }

    pub(crate) fn kind_in_full(self, kind: Kind) -> String {
        let (game, settings) = self.kind(kind);
        format!("{game} · {settings}")
    }
}
