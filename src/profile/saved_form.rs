//! The one form in which records and games under way are written, in storage and in files.

use serde::{Deserialize, Serialize};

use super::{Id, Instant, PlayerId};
use crate::{games::Game, rules::Name, store::Whole};

/// Late in the year 9999: a date in every time zone.
const LAST_INSTANT: Instant = 253_402_000_000_000;

/// Whose a game says it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Author {
    Id(PlayerId),
    /// Format 1 knew only names.
    Name(Name),
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedForm {
    pub(super) id: Option<Id>,
    pub(super) by: Option<PlayerId>,
    /// What format 1 had in place of `by`.
    #[serde(skip_serializing)]
    pub(super) player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) ended: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) moved: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) run: Option<Id>,
    #[serde(flatten)]
    pub(super) game: Game,
}

impl SavedForm {
    pub(super) fn new(id: Id, by: PlayerId, game: Game) -> Self {
        Self { id: Some(id), by: Some(by), player: None, ended: None, moved: None, run: None, game }
    }

    pub(super) fn author(&self) -> Option<Author> {
        let named = || Name::new(self.player.as_ref()?).ok().map(Author::Name);
        self.by.map(Author::Id).or_else(named)
    }
}

pub(super) fn instant(written: Option<Whole>) -> Result<Instant, &'static str> {
    written.and_then(Whole::get).filter(|&time| time <= LAST_INSTANT).ok_or("not a time")
}

pub(super) fn json(value: &impl Serialize) -> String {
    // Only a map whose keys are not strings fails, and no saved form has one.
    serde_json::to_string(value).unwrap_or_default()
}
