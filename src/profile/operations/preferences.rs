//! The small choices that belong to the browser, whoever is playing.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Profile;
use crate::{games::campaign::LevelName, rules::campaign::Level};

pub(crate) trait Preference: Serialize + DeserializeOwned {
    /// It tells this preference from the others, and must never change.
    const NAME: &str;

    /// What was chosen, if anything was.
    fn of(profile: &Profile) -> Option<Self> {
        profile.repository.preference(Self::NAME)
    }

    fn choose(&self, profile: &Profile) {
        profile.repository.save_preference(Self::NAME, self);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Light,
    Dark,
}

/// `web/boot.js` reads it too, so that the page has the right colours before the app starts.
impl Preference for Theme {
    const NAME: &str = "theme";
}

/// The campaign's level that was last chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastLevel(#[serde(with = "LevelName")] pub(crate) Level);

impl Preference for LastLevel {
    const NAME: &str = "level";
}

/// The level last chosen here. If none was, it is that of the latest match on record.
pub(crate) fn last_level(profile: &Profile) -> Level {
    if let Some(LastLevel(level)) = LastLevel::of(profile) {
        return level;
    }
    let history = profile.history();
    let latest_match = history.records().iter().rev().find_map(|record| record.campaign_match());
    latest_match.map(|played| played.level()).unwrap_or_default()
}

/// Whether class tables show numbers in place of names, for a projector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HiddenNames(pub(crate) bool);

impl Preference for HiddenNames {
    const NAME: &str = "hidden-names";
}

pub(crate) fn hides_names(profile: &Profile) -> bool {
    HiddenNames::of(profile) == Some(HiddenNames(true))
}
