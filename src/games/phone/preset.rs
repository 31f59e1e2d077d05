//! The three ready-made difficulties that the options offer first.

use crate::rules::phone::{Length, Settings};

/// A size of board, and how strictly it is played. The rule is a separate choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Easy,
    Classic,
    Expert,
}

impl Preset {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Classic, Self::Expert];

    /// This game, with the rule and the help of `settings`.
    pub(crate) fn applied_to(self, settings: Settings) -> Settings {
        let classic =
            Settings::default().with_rule(settings.rule()).with_hints(settings.allows_hints());
        match self {
            Self::Easy => classic.with_length(Length::MIN).with_tries(8).unwrap_or(classic),
            Self::Classic => classic,
            Self::Expert => classic.with_length(Length::MAX).with_strict(true),
        }
    }
}
