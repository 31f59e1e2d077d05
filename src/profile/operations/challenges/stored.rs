//! The challenges that were set or played here, and whether this browser is their teacher's.

use crate::{
    challenge::{Challenge, ChallengeForm, FormError, Invitation},
    profile::{
        data::{Instant, PlayerId, StoredChallenge},
        operations::{Profile, saves::games_under_way, seen_answers},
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

/// Returns `invitation`, with the title that this browser has stored if it has none of its own. A
/// code that is typed by hand, for example, comes with no title.
pub(crate) fn with_stored_title(profile: &Profile, invitation: &Invitation) -> Invitation {
    match profile.repository.challenge(invitation.challenge) {
        Some(stored) if invitation.title.is_empty() => stored.invitation,
        Some(_) | None => invitation.clone(),
    }
}

/// Creates and stores the challenge that a teacher has asked for in `form`. Its code differs from
/// that of every other challenge in this browser.
pub(crate) fn create(profile: &Profile, form: &ChallengeForm) -> Result<Invitation, FormError> {
    let mut invitation = profile.with_chance(|chance| form.invitation(chance))?;
    while profile.repository.challenge(invitation.challenge).is_some() {
        invitation.challenge = invitation.challenge.with_next_code();
    }
    let now = profile.clock.now();
    profile.repository.merge_and_save(StoredChallenge {
        titled_at: now,
        is_teachers: true,
        ..StoredChallenge::new(invitation.clone(), now)
    });
    Ok(invitation)
}

/// Whether this browser is the teacher's for `challenge`, and so may show its answers.
pub(crate) fn is_teacher(profile: &Profile, challenge: Challenge) -> bool {
    profile.repository.challenge(challenge).is_some_and(|stored| stored.is_teachers)
}

/// Makes this browser the teacher's, after a press on "I am the teacher". From now on, any hand-in
/// that is made here says that its pupil may have seen the answers.
pub(crate) fn teach(profile: &Profile, invitation: &Invitation) {
    profile.repository.note_opened_answers(invitation.challenge);
    profile.repository.merge_and_save(as_teachers(profile, invitation));
}

/// The challenge as it is stored in its teacher's browser.
pub(super) fn as_teachers(profile: &Profile, invitation: &Invitation) -> StoredChallenge {
    StoredChallenge { is_teachers: true, ..stored_or_new(profile, invitation) }
}

/// Remembers that the secrets of `challenge`, which are the same for all pupils, are now on the
/// screen.
pub(crate) fn note_numbers_shown(profile: &Profile, challenge: Challenge) {
    const ANY_PUPIL: u64 = 0;
    let deals = (0..challenge.games()).map(|index| challenge.deal(index, ANY_PUPIL));
    seen_answers::note_seen(profile, challenge, deals.collect());
}

/// The challenges for which this browser is the teacher's, the latest first.
pub(crate) fn taught(profile: &Profile) -> Vec<Invitation> {
    let challenges = profile.repository.all_challenges().into_iter();
    challenges.filter(|stored| stored.is_teachers).map(|stored| stored.invitation).collect()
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
        if let Some(player) = only_player {
            stored.saw_answers.retain(|&id| history.players.owner_of(id) == player);
            stored = StoredChallenge {
                titled_at: stored.titled_at,
                saw_answers: stored.saw_answers,
                ..StoredChallenge::new(stored.invitation, stored.added_at)
            };
        }
        challenges.push(stored);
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
