//! A challenge's class: its table, its list, and removing its results.

use super::{
    entry::{Assignment, Listed},
    listed,
};
use crate::{
    challenge::{Challenge, ClassList, ClassRow, Pupil, PupilGame, Table},
    games::AnyGame,
    profile::{
        Id, Instant, PlayerId, Profile,
        players::removal::remove_games,
        saves::{Origin, Record, games_under_way, typed},
    },
    sorting::sorted,
};

/// A row for each player of `challenge`, here or elsewhere.
pub(crate) fn table(profile: &Profile, challenge: Challenge) -> Table {
    let entry = listed::entry(profile, &challenge.into());
    let owner = |id| listed::owner(profile, id);
    let saw_answers = Vec::from_iter(listed::saw_answers(profile, &entry).into_iter().map(owner));
    let assignments =
        Vec::from_iter(entry.assignments.iter().map(|given| (owner(given.player), given)));
    let pupil = |id: PlayerId| {
        let own = assignments.iter().filter(|(player, _)| *player == id).map(|(_, given)| given);
        let name = profile.history().players.get(id).map(|player| player.name.as_str().to_owned());
        Pupil {
            id: id.into(),
            name: name.unwrap_or_default(),
            saw_answers: saw_answers.contains(&id),
            assigned_to: own.max_by_key(|given| given.at).map(|given| given.name.clone()),
        }
    };
    let mut played: Vec<(Pupil, Vec<PupilGame>)> = Vec::new();
    for (player, game) in sorted(games(profile, challenge), |one, other| one.0.cmp(&other.0)) {
        match played.last_mut() {
            Some((last, games)) if last.id == u64::from(player) => games.push(game),
            Some(_) | None => played.push((pupil(player), vec![game])),
        }
    }
    Table::new(challenge, played, entry.list.1.clone(), &*profile.alphabet)
}

fn games(profile: &Profile, challenge: Challenge) -> Vec<(PlayerId, PupilGame)> {
    let (open, history) = (games_under_way(profile), profile.history());
    let entry = |player, origin: &Origin, game: &AnyGame, at, record: Option<&Id>| {
        let index = origin.deal().filter(|deal| deal.challenge() == challenge)?.index();
        Some((
            player,
            PupilGame { index, game: game.clone(), record: record.map(Id::to_string), at },
        ))
    };
    let records = history.records().iter().filter_map(|record| {
        entry(record.player, &record.origin, &record.game, record.ended, Some(&record.id))
    });
    let open = open
        .iter()
        .filter_map(|saved| entry(saved.player, &saved.origin, &saved.game, saved.moved, None));
    records.chain(open).collect()
}

/// The number that stands for the hidden name of whoever played `record`, if it is a challenge's.
pub(crate) fn pupil_number(profile: &Profile, record: &Record) -> Option<usize> {
    let table = table(profile, record.origin.deal()?.challenge());
    table.rows.iter().find(|row| has(row, record.player)).map(|row| row.number)
}

fn has(row: &ClassRow, player: PlayerId) -> bool {
    row.pupils.iter().any(|pupil| pupil.id == u64::from(player))
}

pub(crate) fn set_list(profile: &Profile, challenge: Challenge, list: ClassList) {
    let entry = listed::entry(profile, &challenge.into());
    profile.learn(Listed { list: (after(profile, entry.list.0), list), ..entry });
}

/// The class list that was last pasted here, for any challenge.
pub(crate) fn latest_list(profile: &Profile) -> ClassList {
    let lists = listed::read_all(profile).into_iter().map(|entry| entry.list);
    lists.filter(|(_, list)| !list.is_empty()).max().unwrap_or_default().1
}

/// Gives `row` to a `name` of the class list, or takes it back with an empty one.
pub(crate) fn assign(profile: &Profile, challenge: Challenge, row: &ClassRow, name: &str) {
    let entry = listed::entry(profile, &challenge.into());
    let at = after(profile, entry.assignments.iter().map(|given| given.at).max().unwrap_or(0));
    let give = |pupil: &Pupil| Assignment { player: pupil.id.into(), at, name: name.to_owned() };
    profile.learn(Listed { assignments: row.assignable().map(give).collect(), ..entry });
}

/// The time of a decision that must replace one made at `earlier`, by a clock that may be ahead.
fn after(profile: &Profile, earlier: Instant) -> Instant {
    profile.clock.now().max(earlier + 1)
}

/// Removes the games of `row`, and its pupils if they are known only through it.
pub(crate) fn remove_row(profile: &Profile, challenge: Challenge, row: &ClassRow) {
    remove_games(profile, |player, slot| slot.place_in(challenge).is_some() && has(row, player));
}

/// Removes a challenge, its results, and the pupils known only through it.
pub(crate) fn remove(profile: &Profile, challenge: Challenge) {
    remove_games(profile, |_, slot| slot.place_in(challenge).is_some());
    profile.store.erase(&typed::keys_in(profile, challenge));
    listed::remove(profile, challenge);
}
