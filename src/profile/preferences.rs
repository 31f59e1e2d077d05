//! Small choices, each under a key of its own so that a damaged one spares the others.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Profile;
use crate::{games::campaign::LevelName, rules::campaign::Level};

/// A choice that belongs to the browser, whoever is playing.
pub(crate) trait Preference: Serialize + DeserializeOwned {
    const KEY: &str;

    /// What was chosen, if anything was.
    fn of(profile: &Profile) -> Option<Self> {
        profile.store.read(Self::KEY)
    }

    fn choose(&self, profile: &Profile) {
        profile.store.write(Self::KEY, self);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Light,
    Dark,
}

/// `web/boot.js` reads it too, to paint the first frame right.
impl Preference for Theme {
    const KEY: &str = "theme";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastLevel(#[serde(with = "LevelName")] pub(crate) Level);

impl Preference for LastLevel {
    const KEY: &str = "level";
}

/// The level last played here or, failing that, in an imported match.
pub(crate) fn last_level(profile: &Profile) -> Level {
    let on_record = || {
        let history = profile.history();
        history.records().iter().rev().find_map(|record| Some(record.campaign_match()?.level()))
    };
    LastLevel::of(profile).map(|last| last.0).or_else(on_record).unwrap_or_default()
}

/// Whether class tables number their pupils, for a projector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HiddenNames(pub(crate) bool);

pub(crate) fn hides_names(profile: &Profile) -> bool {
    HiddenNames::of(profile).is_some_and(|hidden| hidden.0)
}

impl Preference for HiddenNames {
    const KEY: &str = "hidden-names";
}
