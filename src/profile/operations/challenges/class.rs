//! A challenge's class: its table, its list, and removing its results.

use super::stored::stored_or_new;
use crate::{
    challenge::{Challenge, ClassList, ClassRow, Pupil, PupilGame, Table},
    profile::{
        data::{AssignedRow, Instant, PlayerId, Record, StoredChallenge},
        operations::{
            Profile, players::removal::remove_games, saves::games_under_way, seen_answers,
        },
        repository::Removal,
    },
    sorting::sorted,
};

/// The teacher's table of results for `challenge`, from the games that were played in this browser
/// and those that pupils handed in.
///
/// Each player comes with the teacher's latest decision, if any, on which pupil of the class list
/// they are.
pub(crate) fn table(profile: &Profile, challenge: Challenge) -> Table {
    let history = profile.history();
    let stored = stored_or_new(profile, &challenge.into());
    let owner_of = |id| history.players.owner_of(id);
    let saw_answers: Vec<_> = stored.saw_answers.iter().copied().map(owner_of).collect();
    let assignments: Vec<_> = stored
        .assignments
        .iter()
        .map(|assignment| (owner_of(assignment.player), assignment))
        .collect();
    let pupil = |id: PlayerId| {
        let own_assignments = assignments.iter().filter(|(player, _)| *player == id);
        let latest = own_assignments.map(|(_, assignment)| assignment).max_by_key(|one| one.at);
        let name = history.players.get(id).map(|player| player.name.as_str().to_owned());
        Pupil {
            id: id.into(),
            name: name.unwrap_or_default(),
            saw_answers: saw_answers.contains(&id),
            assignment: latest.map(|latest| latest.assignment.clone()),
        }
    };
    let mut played: Vec<(Pupil, Vec<PupilGame>)> = Vec::new();
    for (player, game) in sorted(games(profile, challenge), |one, other| one.0.cmp(&other.0)) {
        match played.last_mut() {
            Some((last, games)) if last.id == u64::from(player) => games.push(game),
            Some(_) | None => played.push((pupil(player), vec![game])),
        }
    }
    Table::new(challenge, played, stored.list.clone(), &*profile.alphabet)
}

/// Every game of `challenge`, finished or not, with its player.
fn games(profile: &Profile, challenge: Challenge) -> Vec<(PlayerId, PupilGame)> {
    let history = profile.history();
    let mut games = Vec::new();
    for record in history.records() {
        if let Some(deal) = record.origin.deal()
            && deal.challenge() == challenge
        {
            let game = PupilGame {
                index: deal.index(),
                game: record.game.clone(),
                record: Some(record.id.to_string()),
                at: record.ended,
            };
            games.push((record.player, game));
        }
    }
    for saved in games_under_way(profile) {
        if let Some(deal) = saved.origin.deal()
            && deal.challenge() == challenge
        {
            let game =
                PupilGame { index: deal.index(), game: saved.game, record: None, at: saved.moved };
            games.push((history.players.owner_of(saved.by), game));
        }
    }
    games
}

/// When the teacher hides the names, pupils are shown as numbers. This is the number that is shown
/// for whoever played `record`, or `None` if it is not a challenge's game.
pub(crate) fn pupil_number(profile: &Profile, record: &Record) -> Option<usize> {
    let table = table(profile, record.origin.deal()?.challenge());
    table.rows.iter().find(|row| is_row_of(row, record.player)).map(|row| row.number)
}

fn is_row_of(row: &ClassRow, player: PlayerId) -> bool {
    row.pupils.iter().any(|pupil| pupil.id == u64::from(player))
}

pub(crate) fn set_list(profile: &Profile, challenge: Challenge, list: ClassList) {
    let stored = stored_or_new(profile, &challenge.into());
    let list_pasted_at = time_after(profile, stored.list_pasted_at);
    profile.repository.merge_and_save(StoredChallenge { list, list_pasted_at, ..stored });
}

/// The class list that was last pasted here, for any challenge.
pub(crate) fn latest_list(profile: &Profile) -> ClassList {
    let mut challenges = profile.repository.all_challenges();
    challenges.retain(|stored| !stored.list.is_empty());
    let latest = challenges.into_iter().max_by_key(|stored| stored.list_pasted_at);
    latest.map(|stored| stored.list).unwrap_or_default()
}

/// Stores the teacher's decision that the result in `row` belongs to the pupil on `line` of the
/// class list, counting from 0. With `None`, it belongs to nobody on the list.
pub(crate) fn assign(profile: &Profile, table: &Table, row: &ClassRow, line: Option<usize>) {
    let mut stored = stored_or_new(profile, &table.challenge.into());
    let latest = stored.assignments.iter().map(|assignment| assignment.at).max();
    let at = time_after(profile, latest.unwrap_or(0));
    for (player, assignment) in table.assignments(row, line) {
        stored.assignments.push(AssignedRow { player: player.into(), at, assignment });
    }
    profile.repository.merge_and_save(stored.normalized());
}

/// The time to give a decision that must replace one made at `earlier`. That is now, unless the
/// earlier one was made on a device whose clock was ahead.
fn time_after(profile: &Profile, earlier: Instant) -> Instant {
    profile.clock.now().max(earlier + 1)
}

/// Removes the games in one `row` of the class table. An imported pupil who has nothing else in
/// this browser is removed too.
pub(crate) fn remove_row(profile: &Profile, challenge: Challenge, row: &ClassRow) {
    seen_answers::note_removed_attempts(profile, challenge, &|player| is_row_of(row, player));
    remove_games(profile, |player, slot| slot.is_in(challenge) && is_row_of(row, player));
}

/// Removes a challenge, its results, and the pupils who are known only through it.
pub(crate) fn remove(profile: &Profile, challenge: Challenge) {
    seen_answers::note_removed_attempts(profile, challenge, &|_| true);
    remove_games(profile, |_, slot| slot.is_in(challenge));
    profile.repository.remove(&Removal { challenges: vec![challenge], ..Removal::default() });
}
