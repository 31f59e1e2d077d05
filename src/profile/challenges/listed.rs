//! The challenges that were set or played here, and whether this browser is their teacher's.

use std::cmp::Reverse;

use super::entry::{CHALLENGE_KEYS, Listed, Role, key};
use crate::{
    challenge::{Challenge, ChallengeForm, FormError, Invitation},
    profile::{Instant, PlayerId, Profile, fact::Fact, saves::games_under_way},
    sorting::sorted,
};

pub(super) fn read(profile: &Profile, challenge: Challenge) -> Option<Listed> {
    profile.read_fact(&key(challenge))
}

/// The latest first.
pub(in crate::profile) fn read_all(profile: &Profile) -> Vec<Listed> {
    let keys = profile.store.keys(CHALLENGE_KEYS);
    let rank = |entry: &Listed| (Reverse(entry.since), entry.invitation.challenge);
    sorted(keys.iter().filter_map(|key| profile.read_fact(key)), |one, other| {
        rank(one).cmp(&rank(other))
    })
}

/// The entry of a challenge, or a new one. A link can give it a title, but cannot change one.
pub(super) fn entry(profile: &Profile, invitation: &Invitation) -> Listed {
    match read(profile, invitation.challenge) {
        Some(held) if held.invitation.title.is_empty() => {
            Listed { invitation: invitation.clone(), ..held }
        }
        Some(held) => held,
        None => Listed::new(invitation.clone(), profile.clock.now()),
    }
}

/// Keeps the title of a challenge that is played here.
pub(crate) fn remember(profile: &Profile, invitation: &Invitation) {
    profile.learn(entry(profile, invitation));
}

/// `invitation`, with the title known here if it brings none.
pub(crate) fn titled(profile: &Profile, invitation: &Invitation) -> Invitation {
    let known = read(profile, invitation.challenge).filter(|_| invitation.title.is_empty());
    known.map_or_else(|| invitation.clone(), |known| known.invitation)
}

/// Makes the challenge that `form` asks for. A number that was set before takes its new title.
pub(crate) fn set(profile: &Profile, form: &ChallengeForm) -> Result<Invitation, FormError> {
    let invitation = profile.with_chance(|chance| form.invitation(chance))?;
    let now = profile.clock.now();
    profile.learn(Listed {
        titled: now,
        role: Role::Author,
        ..Listed::new(invitation.clone(), now)
    });
    Ok(invitation)
}

/// Whether this browser is the teacher's of `challenge`, and so may show its answers.
pub(crate) fn is_teacher(profile: &Profile, challenge: Challenge) -> bool {
    read(profile, challenge).is_some_and(|entry| entry.is_teachers())
}

/// « Je suis le professeur ». Later hand-ins from this browser say that the answers were open.
pub(crate) fn teach(profile: &Profile, invitation: &Invitation) {
    profile.learn(declared(profile, invitation));
}

pub(super) fn declared(profile: &Profile, invitation: &Invitation) -> Listed {
    Listed { role: Role::Declared(Reverse(profile.clock.now())), ..entry(profile, invitation) }
}

/// Whether someone has said here that they were the teacher, even before `challenge` was removed.
pub(super) fn was_declared(profile: &Profile, challenge: Challenge) -> bool {
    read(profile, challenge).is_some_and(|entry| matches!(entry.role, Role::Declared(_)))
        || profile.store.read(&declared_key(challenge)) == Some(true)
}

/// Takes `challenge` off the list. Whoever had its answers open still knows them.
pub(super) fn remove(profile: &Profile, challenge: Challenge) {
    let was_declared = was_declared(profile, challenge);
    profile.store.erase(&[key(challenge)]);
    if was_declared {
        profile.store.rewrite(&declared_key(challenge), &true);
    }
}

fn declared_key(challenge: Challenge) -> String {
    format!("declared.{challenge}")
}

/// The challenges of which this browser is the teacher's, the latest first.
pub(crate) fn taught(profile: &Profile) -> Vec<Invitation> {
    read_all(profile)
        .into_iter()
        .filter(Listed::is_teachers)
        .map(|entry| entry.invitation)
        .collect()
}

/// Who saw the answers: those whose hand-ins say so, and those who played here once they were open.
pub(super) fn saw_answers(profile: &Profile, entry: &Listed) -> Vec<PlayerId> {
    let mut players = entry.saw_answers.clone();
    if let Role::Declared(Reverse(since)) = entry.role {
        let later = last_moves(profile).into_iter().filter(|&(challenge, player, at)| {
            let is_here = || profile.history().players.get(player).is_some_and(|p| !p.is_imported);
            challenge == entry.invitation.challenge && at > since && is_here()
        });
        players.extend(later.map(|(_, player, _)| player));
    }
    players
}

/// The entries of a backup. That of `only` one player holds nothing of the teacher's.
pub(in crate::profile) fn exported(profile: &Profile, only: Option<PlayerId>) -> Vec<Listed> {
    let export = |entry: Listed| {
        let mut saw_answers = saw_answers(profile, &entry);
        saw_answers.retain(|&id| only.is_none_or(|only| owner(profile, id) == only));
        let plain = Listed::new(entry.invitation.clone(), entry.since);
        let plain = Listed { titled: entry.titled, saw_answers, ..plain };
        plain.clone().merge(if only.is_some() { plain } else { entry })
    };
    read_all(profile).into_iter().map(export).collect()
}

/// The player that `id` is now, after any join.
pub(super) fn owner(profile: &Profile, id: PlayerId) -> PlayerId {
    profile.history().players.get(id).map_or(id, |player| player.id)
}

/// Each game of a challenge here, finished or not, with its player and the time of its last move.
pub(super) fn last_moves(profile: &Profile) -> Vec<(Challenge, PlayerId, Instant)> {
    let (open, history) = (games_under_way(profile), profile.history());
    let ended =
        history.records().iter().map(|record| (&record.origin, record.player, record.ended));
    let games = ended.chain(open.iter().map(|saved| (&saved.origin, saved.player, saved.moved)));
    games
        .filter_map(|(origin, player, at)| Some((origin.deal()?.challenge(), player, at)))
        .collect()
}
