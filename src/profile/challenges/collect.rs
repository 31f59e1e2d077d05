//! Collecting hand-ins, and saying what became of them.

use super::{entry::Listed, listed};
use crate::{
    challenge::{Challenge, CodeError, HandIn},
    profile::{
        PlayerId, Profile,
        backup::{Arrival, Merge},
        players::removal::remove_games,
        preferences::hides_names,
        saves::Origin,
    },
    rules::Name,
};

/// What became of some hand-ins. A pupil is named once, however many of them are theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Collected {
    /// Those who had no row.
    pub(crate) added: Vec<Name>,
    /// Further on, or with a mended name or the news that the answers were open.
    pub(crate) updated: Vec<Name>,
    /// Storage had no room for them.
    pub(crate) left_out: Vec<Name>,
    pub(crate) known: usize,
    /// For another challenge, under which they are kept.
    pub(crate) elsewhere: usize,
    pub(crate) damaged: usize,
    /// From a later version of the site.
    pub(crate) newer: usize,
    /// The chosen files in which no result could be read.
    pub(crate) refused_files: Vec<String>,
    /// Whether the page is projected with no names.
    pub(crate) hides_names: bool,
}

impl Collected {
    /// How many links were read, if each pupil counts once.
    pub(crate) fn count(&self) -> usize {
        let kept = self.added.len() + self.updated.len() + self.known + self.elsewhere;
        kept + self.left_out.len() + self.damaged + self.newer
    }

    /// Whether there was something to keep, and none of it was left out.
    pub(crate) fn is_all_kept(&self) -> bool {
        self.count() > 0 && self.damaged + self.newer + self.left_out.len() == 0
    }
}

/// Merges `hand_ins` as an import does, and counts them as the page of `challenge` sees them.
pub(crate) fn collect(
    profile: &Profile,
    challenge: Challenge,
    hand_ins: Vec<Result<HandIn, CodeError>>,
) -> Collected {
    let hides_names = hides_names(profile);
    let mut collected = Collected { hides_names, ..Collected::default() };
    let held = listed::last_moves(profile);
    let (mut merge, mut entries) = (Merge::new(profile), Vec::<Listed>::new());
    let [mut added, mut updated, mut left_out] = [const { Vec::new() }; 3];
    let mut cut_short = Vec::new();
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
        let is_newly_marked = note(profile, &mut entries, &hand_in);
        let HandIn { player, name, seconds, games, .. } = hand_in;
        let games = games.into_iter().map(|(deal, game)| (Origin::Challenge(deal), game));
        let pupil = (PlayerId::from(player), name.clone());
        let place = (hand_in.challenge, listed::owner(profile, pupil.0));
        let had_a_row = held.iter().any(|&(challenge, player, _)| (challenge, player) == place);
        match merge.hand_in(player.into(), name, seconds, games.collect()) {
            Arrival::NoRoom => {
                cut_short.extend((!had_a_row).then_some(place));
                left_out.push(pupil);
            }
            Arrival::Played | Arrival::Renamed | Arrival::Known
                if hand_in.challenge != challenge =>
            {
                collected.elsewhere += 1
            }
            Arrival::Played if !had_a_row => added.push(pupil),
            Arrival::Known if !is_newly_marked => collected.known += 1,
            Arrival::Played | Arrival::Renamed | Arrival::Known => updated.push(pupil),
        }
    }
    merge.finish();
    if !cut_short.is_empty() {
        // The rounds that did fit would pass for a pupil's whole result.
        remove_games(profile, |player, slot| {
            cut_short
                .iter()
                .any(|&(challenge, pupil)| pupil == player && slot.place_in(challenge).is_some())
        });
    }
    entries.into_iter().for_each(|entry| profile.learn(entry));

    let mut named = Vec::new();
    let mut names = |pupils: Vec<(PlayerId, Name)>| {
        let mut names = Vec::new();
        for (id, signed) in pupils {
            if !named.contains(&id) {
                named.push(id);
                names.push(
                    profile.history().players.get(id).map_or(signed, |known| known.name.clone()),
                );
            }
        }
        names
    };
    Collected {
        left_out: names(left_out),
        added: names(added),
        updated: names(updated),
        ..collected
    }
}

/// Puts in `entries` what `hand_in` says of its challenge. Returns whether it is the first to say
/// that its pupil saw the answers.
fn note(profile: &Profile, entries: &mut Vec<Listed>, hand_in: &HandIn) -> bool {
    let known = entries.iter().position(|entry| entry.invitation.challenge == hand_in.challenge);
    // Whoever collects a result can read it, and so counts as its teacher.
    let mut entry = known.map_or_else(
        || listed::declared(profile, &hand_in.invitation()),
        |place| entries.swap_remove(place),
    );
    if entry.invitation.title.is_empty() {
        entry.invitation = hand_in.invitation();
    }
    let player = PlayerId::from(hand_in.player);
    let is_newly_marked = hand_in.saw_answers && !entry.saw_answers.contains(&player);
    entry.saw_answers.extend(is_newly_marked.then_some(player));
    entries.push(entry);
    is_newly_marked
}
