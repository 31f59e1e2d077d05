//! The joins of format 2, which listed them in the entry of the player who had made them.
//!
//! ```json
//! {"id":"a1a1a1a1a1a1a1a1","name":"Amel","named":1798110000000,"joined":["b2b2b2b2b2b2b2b2"]}
//! ```

use serde::Deserialize;

use crate::{
    profile::data::{Identity, Instant, Join, PlayerId, Record, SavedGame},
    rules::Name,
};

#[derive(Deserialize)]
pub(crate) struct Version2Player {
    id: PlayerId,
    name: String,
    #[serde(default)]
    joined: Vec<PlayerId>,
}

impl Version2Player {
    pub(crate) fn joins(&self) -> Vec<Join> {
        self.joined.iter().map(|&other| Join::undated(self.id, other)).collect()
    }

    /// An identity for each joined id, under the player's name.
    ///
    /// Format 2 did not keep the time of a join, so the name is dated by the player's last move in
    /// `records` and `games`. A file from before that move then cannot bring an earlier name back.
    pub(crate) fn joined_identities(
        &self,
        records: &[&Record],
        games: &[SavedGame],
    ) -> Vec<Identity> {
        let name = Name::new(&self.name).unwrap_or_default();
        if self.joined.is_empty() || name.is_anonymous() {
            return Vec::new();
        }
        let is_theirs = |id: PlayerId| id == self.id || self.joined.contains(&id);
        let endings =
            records.iter().filter(|record| is_theirs(record.by)).map(|record| record.ended);
        let moves = games.iter().filter(|game| is_theirs(game.by)).map(|game| game.moved);
        let last_move: Instant = endings.chain(moves).max().unwrap_or(0);
        self.joined.iter().map(|&id| Identity::imported(id, name.clone(), last_move)).collect()
    }
}

/// Converts the `joined` lists of a file of format 2. Returns an identity for each joined id, and
/// the joins themselves.
///
/// Each joined id takes the name of the player who lists it. The file's `records` and `games` serve
/// only to date that name, by the player's last move.
pub(in crate::profile::formats) fn joins_in(
    players: Vec<Version2Player>,
    records: &[Record],
    games: &[SavedGame],
) -> (Vec<Identity>, Vec<Join>) {
    let records: Vec<&Record> = records.iter().collect();
    let identities = players.iter().flat_map(|player| player.joined_identities(&records, games));
    (identities.collect(), players.iter().flat_map(Version2Player::joins).collect())
}
