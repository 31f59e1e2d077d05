//! The fields of a saved game that only formats 1 and 2 have.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{challenge::Challenge, games::AnyGame, profile::saves::Origin, rules::Name};

#[derive(Deserialize)]
pub(in crate::profile::saves) struct OlderFields<'a> {
    /// It named a day's game, a chosen number and a challenge's round as games of their own.
    game: String,
    /// Format 1 knew a player by name alone.
    player: Option<String>,
    /// Format 2 kept the game of a challenge's round in here.
    #[serde(borrow)]
    played: Option<&'a RawValue>,
}

impl<'a> OlderFields<'a> {
    /// The part of `json` that is the game's own saved form.
    pub(in crate::profile::saves) fn game_in(&self, json: &'a str) -> Option<&'a str> {
        if self.game == "round" { self.played.map(RawValue::get) } else { Some(json) }
    }

    /// Where `game` came from, given what today's fields say.
    pub(in crate::profile::saves) fn origin(
        &self,
        written: Origin,
        game: &AnyGame,
    ) -> Option<Origin> {
        match self.game.as_str() {
            "challenge" => Some(Origin::Challenge(Challenge::of_number_in(game)?.deal(0, 0))),
            "daily" | "round" => (written != Origin::Free).then_some(written),
            _ => Some(written),
        }
    }

    pub(in crate::profile::saves) fn name(&self) -> Option<Name> {
        Name::new(self.player.as_ref()?).ok()
    }
}
