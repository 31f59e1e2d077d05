//! Small choices, each under a key of its own so that a damaged one spares the others.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Profile;
use crate::{
    games::campaign::LevelName,
    rules::{Name, campaign::Level},
};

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
#[serde(rename_all = "lowercase")]
pub(crate) enum Pencil {
    On,
    Off,
}

impl Preference for Pencil {
    const KEY: &str = "pencil";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastLevel(#[serde(with = "LevelName")] pub(crate) Level);

impl Preference for LastLevel {
    const KEY: &str = "level";
}

pub(crate) const PLAYER_KEY: &str = "player";

/// Who is playing now.
pub(crate) fn current_player(profile: &Profile) -> Name {
    let name = profile.store.read_if(PLAYER_KEY, |name: &String| Name::new(name).is_ok());
    name.and_then(|name| Name::new(&name).ok()).unwrap_or_default()
}

pub(crate) fn change_player(profile: &Profile, player: &Name) {
    // Pencil marks go on a game's record, so the next pupil must not inherit them.
    if wants_pencil(profile) && current_player(profile) != *player {
        Pencil::Off.choose(profile);
    }
    profile.store.write(PLAYER_KEY, &player.as_str());
}

pub(crate) fn wants_pencil(profile: &Profile) -> bool {
    Pencil::of(profile) == Some(Pencil::On)
}

/// The level last played here or, failing that, in an imported match.
pub(crate) fn last_level(profile: &Profile) -> Level {
    let on_record = || {
        let history = profile.history();
        history.records().iter().rev().find_map(|record| Some(record.campaign_match()?.level()))
    };
    LastLevel::of(profile).map(|last| last.0).or_else(on_record).unwrap_or_default()
}
