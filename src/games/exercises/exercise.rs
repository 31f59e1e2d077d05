//! The list of the exercises.

use crate::{
    games::Kind,
    rules::{
        Chance,
        entry::{self, EntryError},
        mystery::Range,
        phone::{Length, Number},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    Phone,
    Mystery,
    Campaign,
}

impl Exercise {
    pub(crate) const ALL: [Self; 3] = [Self::Phone, Self::Mystery, Self::Campaign];

    pub(crate) fn game(self) -> Kind {
        match self {
            Self::Phone => Kind::Phone,
            Self::Mystery => Kind::Mystery,
            Self::Campaign => Kind::Campaign,
        }
    }

    /// Its name in an address, in storage and in `python/`.
    pub(crate) fn name(self) -> &'static str {
        self.game().path()
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|exercise| exercise.name() == name)
    }

    /// Each step, by the English name of its function.
    pub(crate) fn steps(self) -> &'static [&'static str] {
        match self {
            Self::Phone => {
                &["is_phone", "read_phone", "draw_phone", "mark", "play_phone", "choose"]
            }
            Self::Mystery => &["compare", "play_mystery", "find", "is_cheating"],
            Self::Campaign => &[
                "tries",
                "win_score",
                "loss_score",
                "verdict",
                "after_penalty",
                "buy",
                "save_score",
            ],
        }
    }

    /// The step whose function plays the game, and can therefore be watched.
    pub(crate) fn playing_step(self) -> Option<&'static str> {
        match self {
            Self::Phone => Some("choose"),
            Self::Mystery => Some("find"),
            Self::Campaign => None,
        }
    }

    /// A secret for the pupil's function to find.
    pub(crate) fn draw_secret(self, chance: &mut dyn Chance) -> String {
        match self {
            Self::Phone => Number::draw(Length::STANDARD, chance).to_string(),
            Self::Mystery | Self::Campaign => Range::default().draw(chance).to_string(),
        }
    }

    /// The secret that a pupil has typed, in its plain form.
    pub(crate) fn read_secret(self, text: &str) -> Result<String, EntryError> {
        Ok(match self {
            Self::Phone => entry::phone_number(text, Length::STANDARD)?.to_string(),
            Self::Mystery | Self::Campaign => {
                entry::whole_number(text, Range::default().numbers())?.to_string()
            }
        })
    }
}
