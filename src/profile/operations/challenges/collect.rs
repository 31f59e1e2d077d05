//! Collecting hand-ins, and saying what became of them.

use super::stored;
use crate::{
    challenge::{Challenge, CodeError, HandIn, Invitation},
    profile::{
        data::{Origin, PlayerId, StoredChallenge},
        operations::{
            Profile,
            merging::{Arrival, Merge},
        },
    },
    rules::Name,
};

/// What became of some hand-ins. A pupil is named once, however many of them are theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Collected {
    /// The pupils who had no row before.
    pub(crate) added: Vec<Name>,
    /// The pupils who are further on, have corrected their name, or now say that they saw the answers.
    pub(crate) updated: Vec<Name>,
    /// The pupils for whom storage had no room.
    pub(crate) left_out: Vec<Name>,
    /// How many hand-ins were here already.
    pub(crate) known: usize,
    /// The other challenges that some hand-ins were for. Those are kept under their own challenge.
    pub(crate) elsewhere: Vec<OtherChallenge>,
    pub(crate) damaged: usize,
    /// How many came from a later version of the site.
    pub(crate) newer: usize,
}

/// A challenge other than the one whose page collected its hand-ins. It may have been removed
/// earlier, so the teacher is told that it is back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OtherChallenge {
    pub(crate) invitation: Invitation,
    pub(crate) hand_ins: usize,
    /// The pupils who had no row there before.
    pub(crate) added: Vec<Name>,
}

impl Collected {
    /// How many links were read, counting each pupil once.
    pub(crate) fn count(&self) -> usize {
        let kept = self.added.len() + self.updated.len() + self.known + self.hand_ins_elsewhere();
        kept + self.left_out.len() + self.damaged + self.newer
    }

    pub(crate) fn hand_ins_elsewhere(&self) -> usize {
        self.elsewhere.iter().map(|other| other.hand_ins).sum()
    }

    /// Whether there was something to keep, and none of it was left out.
    pub(crate) fn is_all_kept(&self) -> bool {
        self.count() > 0 && self.damaged + self.newer + self.left_out.len() == 0
    }
}

/// Stores `hand_ins`, and reports what became of them.
///
/// `challenge` is the one whose class page is open, if any. A hand-in for any other challenge is
/// stored too, and is reported in [`Collected::elsewhere`].
pub(crate) fn collect(
    profile: &Profile,
    challenge: impl Into<Option<Challenge>>,
    hand_ins: Vec<Result<HandIn, CodeError>>,
) -> Collected {
    collect_for(profile, challenge.into(), hand_ins)
}

fn collect_for(
    profile: &Profile,
    challenge: Option<Challenge>,
    hand_ins: Vec<Result<HandIn, CodeError>>,
) -> Collected {
    let mut collected = Collected::default();
    let earlier_moves = stored::last_moves(profile);
    let mut merge = Merge::new(profile);
    let mut challenges = Vec::new();
    let mut added = Vec::new();
    let mut updated = Vec::new();
    let mut left_out = Vec::new();
    let mut elsewhere = Vec::new();
    for hand_in in hand_ins {
        let hand_in = match hand_in {
            Ok(hand_in) => hand_in,
            Err(CodeError::Damaged) => {
                collected.damaged += 1;
                continue;
            }
            Err(CodeError::Newer) => {
                collected.newer += 1;
                continue;
            }
        };
        let is_newly_marked = note_challenge(profile, &mut challenges, &hand_in);
        let id = PlayerId::from(hand_in.player);
        let row = (hand_in.challenge, profile.history().players.owner_of(id));
        let had_a_row = earlier_moves.iter().any(|&(played, player, _)| (played, player) == row);
        let games = hand_in.games.into_iter().map(|(deal, game)| (Origin::Challenge(deal), game));
        let arrival = merge.hand_in(id, hand_in.name.clone(), hand_in.seconds, games.collect());
        let pupil = (id, hand_in.name);
        match arrival {
            Arrival::NoRoom => left_out.push(pupil),
            _ if Some(hand_in.challenge) != challenge => {
                elsewhere.push((hand_in.challenge, pupil, had_a_row));
            }
            Arrival::Played if !had_a_row => added.push(pupil),
            Arrival::Known if !is_newly_marked => collected.known += 1,
            Arrival::Played | Arrival::Renamed | Arrival::Known => updated.push(pupil),
        }
    }
    merge.finish();
    for stored in challenges {
        let other = other_challenge(profile, &stored.invitation, &elsewhere);
        if other.hand_ins > 0 {
            collected.elsewhere.push(other);
        }
        profile.repository.merge_and_save(stored.normalized());
    }

    let mut already_named = Vec::new();
    collected.left_out = names_of(profile, left_out, &mut already_named);
    collected.added = names_of(profile, added, &mut already_named);
    collected.updated = names_of(profile, updated, &mut already_named);
    collected
}

/// Counts the hand-ins in `elsewhere` that are for the challenge of `invitation`, and names its new
/// pupils. Each entry of `elsewhere` is a hand-in's challenge, its pupil, and whether that pupil
/// already had a row in that challenge's table.
fn other_challenge(
    profile: &Profile,
    invitation: &Invitation,
    elsewhere: &[(Challenge, (PlayerId, Name), bool)],
) -> OtherChallenge {
    let mut hand_ins = 0;
    let mut added = Vec::new();
    for (challenge, pupil, had_a_row) in elsewhere {
        if *challenge == invitation.challenge {
            hand_ins += 1;
            if !had_a_row {
                added.push(pupil.clone());
            }
        }
    }
    let added = names_of(profile, added, &mut Vec::new());
    OtherChallenge { invitation: invitation.clone(), hand_ins, added }
}

/// The present name of each of `pupils` who is not `already_named`. A pupil who is not known here
/// goes by the name in their hand-in.
///
/// Each of them is added to `already_named`, so that a report lists no pupil twice.
fn names_of(
    profile: &Profile,
    pupils: Vec<(PlayerId, Name)>,
    already_named: &mut Vec<PlayerId>,
) -> Vec<Name> {
    let history = profile.history();
    let mut names = Vec::new();
    for (id, signed) in pupils {
        if !already_named.contains(&id) {
            already_named.push(id);
            names.push(history.players.get(id).map_or(signed, |known| known.name.clone()));
        }
    }
    names
}

/// Updates the entry in `challenges` for the challenge of `hand_in`, or adds one. It takes the
/// hand-in's title if it has none, and notes whether the pupil may have seen the answers.
///
/// Returns `true` if the hand-in says that they may have, and that was not known before.
fn note_challenge(
    profile: &Profile,
    challenges: &mut Vec<StoredChallenge>,
    hand_in: &HandIn,
) -> bool {
    let place = challenges.iter().position(|known| known.invitation.challenge == hand_in.challenge);
    let mut stored = match place {
        Some(place) => challenges.swap_remove(place),
        // Whoever collects a result can read it, and so counts as its teacher.
        None => stored::as_teachers(profile, &hand_in.invitation()),
    };
    if stored.invitation.title.is_empty() {
        stored.invitation = hand_in.invitation();
    }
    let player = PlayerId::from(hand_in.player);
    let is_newly_marked = hand_in.saw_answers && !stored.saw_answers.contains(&player);
    if is_newly_marked {
        stored.saw_answers.push(player);
    }
    challenges.push(stored);
    is_newly_marked
}
