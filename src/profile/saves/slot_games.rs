//! What is stored of the games of one id in one slot: one game, or several until one is chosen.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::{SavedGame, Slot, saved_game};
use crate::profile::{PlayerId, Profile, fact::Fact};

/// In the order in which they came here, so that no import changes the game on the page.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::profile) struct SlotGames(pub(super) Vec<SavedGame>);

impl SlotGames {
    pub(in crate::profile) fn of(game: SavedGame) -> Self {
        Self(vec![game])
    }

    /// Adds `game`, or else keeps whichever of its two copies is further on.
    pub(super) fn add(&mut self, game: SavedGame) {
        match self.0.iter_mut().find(|held| held.is_copy_of(&game)) {
            Some(held) if game.supersedes(held) => *held = game,
            Some(_) => {}
            None => self.0.push(game),
        }
    }
}

impl Fact for SlotGames {
    fn key(&self) -> String {
        self.0.first().map(SavedGame::key).unwrap_or_default()
    }

    fn merge(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|game| self.add(game));
        self
    }
}

/// One game is written alone, and several as a list.
impl Serialize for SlotGames {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if let [game] = &self.0[..] { game.serialize(to) } else { self.0.serialize(to) }
    }
}

impl<'a> Deserialize<'a> for SlotGames {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(from)?;
        let list: Vec<&RawValue> = serde_json::from_str(json.get()).unwrap_or_else(|_| vec![json]);
        let games = list.iter().map(|json| serde_json::from_str(json.get()).ok());
        let games = games.collect::<Option<Vec<SavedGame>>>();
        let games = games.filter(|games| games.windows(2).all(|two| two[0].key() == two[1].key()));
        games.map(Self).ok_or_else(|| de::Error::custom("not the games of one slot"))
    }
}

fn read_at(profile: &Profile, key: &str) -> Vec<SavedGame> {
    profile.read_fact(key).map(|SlotGames(games)| games).unwrap_or_default()
}

/// The games of the id `by` in `slot`, as they are stored.
pub(in crate::profile) fn read(profile: &Profile, by: PlayerId, slot: Slot) -> Vec<SavedGame> {
    read_at(profile, &saved_game::key(by, slot))
}

/// Every game, as it is stored.
pub(in crate::profile) fn read_all(profile: &Profile) -> Vec<SavedGame> {
    let keys = profile.store.keys(saved_game::GAME_KEYS);
    keys.iter().flat_map(|key| read_at(profile, key)).collect()
}

/// One game from each key of the ids `by`, or of all ids.
pub(super) fn sample(profile: &Profile, by: Option<&[PlayerId]>) -> Vec<SavedGame> {
    let mut keys = profile.store.keys(saved_game::GAME_KEYS);
    if let Some(ids) = by {
        let starts: Vec<_> = ids.iter().copied().map(saved_game::keys_of).collect();
        keys.retain(|key| starts.iter().any(|start| key.starts_with(start)));
    }
    keys.iter().filter_map(|key| read_at(profile, key).pop()).collect()
}

pub(super) fn write(profile: &Profile, by: PlayerId, slot: Slot, games: Vec<SavedGame>) {
    let key = saved_game::key(by, slot);
    if games.is_empty() {
        profile.store.clear(&key);
    } else {
        profile.store.rewrite(&key, &SlotGames(games));
    }
}
