//! Writing a backup.

use serde::{Deserialize, Serialize};

use super::FORMAT;
use crate::{
    challenge::Challenge,
    profile::{
        Instant, PlayerId, Profile,
        challenges::listed,
        players::{Identity, Joins, Player},
        preferences::Preference,
        saves::{Slot, endings, form::json, saved_game},
    },
    store::{VERSION, Whole},
};

/// What a backup holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everyone,
    Player(PlayerId),
    /// A challenge, its games, and the names of their players.
    Class(Challenge),
}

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

/// The player whom an export holds, if it holds all of one and nothing of another.
pub(crate) fn owner(profile: &Profile, scope: Scope) -> Option<Player> {
    let history = profile.history();
    match (scope, &history.players.sorted()[..]) {
        (Scope::Player(id), _) => history.players.get(id).cloned(),
        (Scope::Everyone, &[alone]) => Some(alone.clone()),
        (Scope::Everyone | Scope::Class(_), _) => None,
    }
}

/// Remembers that an export was saved, if it left nothing out.
pub(crate) fn note_backup(profile: &Profile, scope: Scope) {
    let is_whole = match scope {
        Scope::Everyone => true,
        Scope::Player(_) => owner(profile, Scope::Everyone).is_some(),
        Scope::Class(_) => false,
    };
    if is_whole {
        LastBackup(Whole::of(profile.clock.now())).choose(profile);
    }
}

/// A backup, as JSON with an entry to a line.
pub(crate) fn export(profile: &Profile, scope: Scope) -> String {
    let history = profile.history();
    let player = |id| history.players.get(id).map_or(id, |player| player.id);
    let holds = |by: PlayerId, slot: Slot| match scope {
        Scope::Everyone => true,
        Scope::Player(only) => player(by) == player(only),
        Scope::Class(challenge) => slot.place_in(challenge).is_some(),
    };
    let mut games = saved_game::under_way(profile, None).concat();
    games.retain(|game| holds(game.player, game.slot()));
    let records = Vec::from_iter(history.records().iter().filter(|one| holds(one.by, one.slot())));
    let played = records.iter().map(|record| (record.by, record.slot()));
    let played: Vec<_> =
        played.chain(games.iter().map(|game| (game.player, game.slot()))).collect();

    let mut players = history.players.sorted();
    players.retain(|one| match scope {
        Scope::Everyone => true,
        Scope::Player(only) => one.id == player(only),
        Scope::Class(_) => played.iter().any(|&(by, _)| one.identity(by).is_some()),
    });
    let ids: Vec<_> = players.iter().flat_map(|player| player.ids()).collect();
    let identities = players.iter().flat_map(|player| {
        let is_imported = player.is_imported;
        player.identities.iter().map(move |one| Identity { is_imported, ..one.clone() })
    });
    let only = if let Scope::Player(only) = scope { Some(player(only)) } else { None };
    let mut challenges = listed::exported(profile, only);
    challenges.retain(|known| {
        let challenge = known.invitation.challenge;
        [Scope::Everyone, Scope::Class(challenge)].contains(&scope)
            || played.iter().any(|(_, slot)| slot.place_in(challenge).is_some())
    });
    let mut ended = endings::read_all(profile);
    ended.retain(|ended| !matches!(scope, Scope::Class(_)) && ids.contains(&ended.by));

    let lists = [
        list("players", identities.map(|identity| json(&identity)).collect()),
        list("joins", Joins::read(profile).of(&ids).iter().map(json).collect()),
        list("challenges", challenges.iter().map(json).collect()),
        list("ended", ended.iter().map(json).collect()),
        list("games", games.iter().map(json).collect()),
        list("records", records.into_iter().map(|record| json(&**record)).collect()),
    ];
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},{}}}\n", lists.join(","))
}

fn list(name: &str, lines: Vec<String>) -> String {
    format!("\"{name}\":[\n{}\n]", lines.join(",\n"))
}
