//! A challenge's class: collecting its results, reading them, and removing them.

use std::rc::Rc;

use super::{entry, listed};
use crate::{
    challenge::{Challenge, ClassRow, CodeError, HandIn, PupilGame},
    games::AnyGame,
    profile::{
        Id, Profile,
        backup::{Arrival, Merge},
        players::removal::remove_games,
        saves::{Origin, Record, Slot, games_under_way},
    },
};

/// What became of some hand-ins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Collected {
    /// New, or further on than they were.
    pub(crate) added: usize,
    pub(crate) known: usize,
    /// For another challenge, under which they are kept.
    pub(crate) elsewhere: usize,
    pub(crate) damaged: usize,
    /// From a later version of the site.
    pub(crate) newer: usize,
    /// How many of their games storage had no room for.
    pub(crate) no_room: usize,
}

impl Collected {
    /// Whether there was something to keep, and none of it was left out.
    pub(crate) fn is_all_kept(self) -> bool {
        self != Self::default() && self.damaged + self.newer + self.no_room == 0
    }
}

/// Merges `hand_ins` as an import does, and counts them as the page of `challenge` sees them.
pub(crate) fn collect(
    profile: &Profile,
    challenge: Challenge,
    hand_ins: Vec<Result<HandIn, CodeError>>,
) -> Collected {
    let (mut merge, mut collected) = (Merge::new(profile), Collected::default());
    let mut invitations = Vec::new();
    for hand_in in hand_ins {
        let count = match hand_in {
            Err(CodeError::Damaged) => &mut collected.damaged,
            Err(CodeError::Newer) => &mut collected.newer,
            Ok(hand_in) => {
                let invitation = hand_in.invitation();
                let is_for_this_class = invitation.challenge == challenge;
                invitations.extend((!invitations.contains(&invitation)).then_some(invitation));
                match (take(&mut merge, hand_in), is_for_this_class) {
                    (Arrival::NoRoom, _) => &mut collected.no_room,
                    (_, false) => &mut collected.elsewhere,
                    (Arrival::Played | Arrival::Renamed, true) => &mut collected.added,
                    (Arrival::Known, true) => &mut collected.known,
                }
            }
        };
        *count += 1;
    }
    merge.finish();
    invitations.iter().for_each(|invitation| listed::teach(profile, invitation));
    collected
}

fn take(merge: &mut Merge, hand_in: HandIn) -> Arrival {
    let games = hand_in.games.into_iter().map(|(deal, game)| (Origin::Challenge(deal), game));
    merge.hand_in(hand_in.player.into(), hand_in.name, hand_in.seconds, games.collect())
}

/// A row for each player of `challenge`, here or elsewhere.
pub(crate) fn rows(profile: &Profile, challenge: Challenge) -> Vec<Rc<ClassRow>> {
    ClassRow::all(entries(profile, challenge), &|one, other| profile.alphabet.compare(one, other))
}

/// The number that stands for the hidden name of whoever played `record`, if it is a challenge's.
pub(crate) fn pupil_number(profile: &Profile, record: &Record) -> Option<usize> {
    let Slot::Challenge(challenge, _) = record.slot() else { return None };
    let rows = rows(profile, challenge);
    rows.iter().find(|row| row.player == u64::from(record.player)).map(|row| row.number)
}

fn entries(profile: &Profile, challenge: Challenge) -> Vec<PupilGame> {
    let open = games_under_way(profile);
    let history = profile.history();
    let entry = |player, slot: Slot, game: &AnyGame, at, record: Option<&Id>| {
        Some(PupilGame {
            index: slot.place_in(challenge)?,
            name: history.players.label(player).name.as_str().to_owned(),
            player: u64::from(player),
            game: game.clone(),
            record: record.map(Id::to_string),
            at,
        })
    };
    let records = history.records().iter().filter_map(|record| {
        entry(record.player, record.slot(), &record.game, record.ended, Some(&record.id))
    });
    let open = open
        .iter()
        .filter_map(|saved| entry(saved.player, saved.slot(), &saved.game, saved.moved, None));
    records.chain(open).collect()
}

/// Removes a challenge, its results, and the pupils known only through it.
pub(crate) fn remove(profile: &Profile, challenge: Challenge) {
    remove_games(profile, |_, slot| slot.place_in(challenge).is_some());
    profile.store.erase(&[entry::key(challenge)]);
}
