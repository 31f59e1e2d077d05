//! The challenges that were set or played here, and whether this browser is their teacher's.

use std::cmp::Reverse;

use crate::{
    challenge::{Challenge, ChallengeForm, FormError, Invitation},
    profile::{
        data::{Instant, PlayerId, Role, StoredChallenge},
        operations::{Profile, saves::games_under_way},
        repository::Removal,
    },
};

/// What is stored of a challenge, or a new entry that is not saved yet. A link can give a challenge
/// its first title, but cannot change one.
pub(super) fn stored_or_new(profile: &Profile, invitation: &Invitation) -> StoredChallenge {
    match profile.repository.challenge(invitation.challenge) {
        Some(stored) if stored.invitation.title.is_empty() => {
            StoredChallenge { invitation: invitation.clone(), ..stored }
        }
        Some(stored) => stored,
        None => StoredChallenge::new(invitation.clone(), profile.clock.now()),
    }
}

/// Keeps the title of a challenge that is played here.
pub(crate) fn remember(profile: &Profile, invitation: &Invitation) {
    profile.repository.merge_and_save(stored_or_new(profile, invitation));
}

/// `invitation`, with the title that is known here if it has none of its own.
pub(crate) fn titled(profile: &Profile, invitation: &Invitation) -> Invitation {
    match profile.repository.challenge(invitation.challenge) {
        Some(stored) if invitation.title.is_empty() => stored.invitation,
        Some(_) | None => invitation.clone(),
    }
}

/// Makes the challenge that `form` asks for. A number that was set before takes its new title.
pub(crate) fn set(profile: &Profile, form: &ChallengeForm) -> Result<Invitation, FormError> {
    let invitation = profile.with_chance(|chance| form.invitation(chance))?;
    let now = profile.clock.now();
    profile.repository.merge_and_save(StoredChallenge {
        titled: now,
        role: Role::Author,
        ..StoredChallenge::new(invitation.clone(), now)
    });
    Ok(invitation)
}

/// Whether this browser is the teacher's for `challenge`, and so may show its answers.
pub(crate) fn is_teacher(profile: &Profile, challenge: Challenge) -> bool {
    profile.repository.challenge(challenge).is_some_and(|stored| stored.is_teachers())
}

/// « Je suis le professeur ». Later hand-ins from this browser say that the answers were open.
pub(crate) fn teach(profile: &Profile, invitation: &Invitation) {
    profile.repository.merge_and_save(as_declared_teacher(profile, invitation));
}

/// The challenge as it is stored once someone has said here that they are its teacher.
pub(super) fn as_declared_teacher(profile: &Profile, invitation: &Invitation) -> StoredChallenge {
    let role = Role::Declared(Reverse(profile.clock.now()));
    StoredChallenge { role, ..stored_or_new(profile, invitation) }
}

/// Whether someone has said here that they were the teacher, even if the challenge was removed since.
pub(super) fn was_declared(profile: &Profile, challenge: Challenge) -> bool {
    let stored = profile.repository.challenge(challenge);
    stored.is_some_and(|stored| matches!(stored.role, Role::Declared(_)))
        || profile.repository.has_opened_answers(challenge)
}

/// Takes `challenge` off the list. If its answers were opened here, that is still remembered.
pub(super) fn remove(profile: &Profile, challenge: Challenge) {
    let was_declared = was_declared(profile, challenge);
    profile.repository.remove(&Removal { challenges: vec![challenge], ..Removal::default() });
    if was_declared {
        profile.repository.note_opened_answers(challenge);
    }
}

/// The challenges for which this browser is the teacher's, the latest first.
pub(crate) fn taught(profile: &Profile) -> Vec<Invitation> {
    let challenges = profile.repository.all_challenges().into_iter();
    challenges.filter(StoredChallenge::is_teachers).map(|stored| stored.invitation).collect()
}

/// The pupils who saw the answers: those whose hand-ins say so, and those who played here after the
/// answers were opened.
pub(super) fn saw_answers(profile: &Profile, stored: &StoredChallenge) -> Vec<PlayerId> {
    let mut players = stored.saw_answers.clone();
    let Role::Declared(Reverse(opened)) = stored.role else { return players };
    let history = profile.history();
    for (challenge, player, moved) in last_moves(profile) {
        let plays_here = history.players.get(player).is_some_and(|player| !player.is_imported);
        if challenge == stored.invitation.challenge && moved > opened && plays_here {
            players.push(player);
        }
    }
    players
}

/// The stored challenges as a backup holds them. A backup of `only_player` leaves out all that is
/// the teacher's, such as the class list.
pub(in crate::profile::operations) fn for_backup(
    profile: &Profile,
    only_player: Option<PlayerId>,
) -> Vec<StoredChallenge> {
    let history = profile.history();
    let mut challenges = Vec::new();
    for mut stored in profile.repository.all_challenges() {
        let mut saw_answers = saw_answers(profile, &stored);
        if let Some(player) = only_player {
            saw_answers.retain(|&id| history.players.owner_of(id) == player);
            let titled = stored.titled;
            stored =
                StoredChallenge { titled, ..StoredChallenge::new(stored.invitation, stored.since) };
        }
        challenges.push(StoredChallenge { saw_answers, ..stored }.tidied());
    }
    challenges
}

/// For each game of a challenge here, finished or not: the challenge, the player, and the time of
/// the last move.
pub(super) fn last_moves(profile: &Profile) -> Vec<(Challenge, PlayerId, Instant)> {
    let history = profile.history();
    let mut moves = Vec::new();
    for record in history.records() {
        if let Some(deal) = record.origin.deal() {
            moves.push((deal.challenge(), record.player, record.ended));
        }
    }
    for saved in games_under_way(profile) {
        if let Some(deal) = saved.origin.deal() {
            moves.push((deal.challenge(), history.players.owner_of(saved.by), saved.moved));
        }
    }
    moves
}
