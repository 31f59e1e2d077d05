//! Writing a backup.

use serde::{Deserialize, Serialize};

use super::FORMAT;
use crate::{
    profile::{
        Instant, PlayerId, Profile,
        challenges::listed,
        players::Player,
        preferences::Preference,
        saves::{form::json, games_under_way},
    },
    store::{VERSION, Whole},
};

/// When everyone's games were last exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastBackup(Whole);

impl Preference for LastBackup {
    const KEY: &str = "backup";
}

impl LastBackup {
    pub(crate) fn instant(self) -> Option<Instant> {
        self.0.get()
    }
}

/// The player whom the export of `only` holds, unless it holds several.
pub(crate) fn owner(profile: &Profile, only: Option<PlayerId>) -> Option<Player> {
    let history = profile.history();
    match (only, &history.players.sorted()[..]) {
        (Some(id), _) => history.players.get(id).cloned(),
        (None, &[alone]) => Some(alone.clone()),
        (None, _) => None,
    }
}

/// Remembers that the export of `only` was saved, if it left nobody out.
pub(crate) fn note_backup(profile: &Profile, only: Option<PlayerId>) {
    if only.is_none() || owner(profile, None).is_some() {
        LastBackup(Whole::of(profile.clock.now())).choose(profile);
    }
}

/// The backup of `only` one player, or of everyone, as JSON with an entry to a line.
pub(crate) fn export(profile: &Profile, only: Option<PlayerId>) -> String {
    let is_wanted = |player| only.is_none_or(|only| only == player);
    let known = listed::exported(profile, only);
    let (games, history) = (games_under_way(profile), profile.history());
    let players = history.players.sorted().into_iter().filter(|player| is_wanted(player.id));
    // Whether a player is imported is for each browser to say.
    let players =
        list(players.map(|player| json(&Player { is_imported: false, ..player.clone() })));
    let has_played = |challenge| {
        let records = history.records().iter().map(|record| (record.player, record.slot()));
        let mut played = records.chain(games.iter().map(|game| (game.player, game.slot())));
        played.any(|(player, slot)| is_wanted(player) && slot.place_in(challenge).is_some())
    };
    let challenges =
        known.iter().filter(|known| only.is_none() || has_played(known.invitation.challenge));
    let challenges = list(challenges.map(json));
    let games = list(games.iter().filter(|game| is_wanted(game.player)).map(json));
    let records = history.records().iter().filter(|record| is_wanted(record.player));
    let records = list(records.map(|record| json(&**record)));
    format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\
         \"players\":{players},\"challenges\":{challenges},\
         \"games\":{games},\"records\":{records}}}\n"
    )
}

fn list(lines: impl Iterator<Item = String>) -> String {
    format!("[\n{}\n]", lines.collect::<Vec<_>>().join(",\n"))
}
