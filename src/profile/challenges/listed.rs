//! The challenges that were set or opened here.

use std::{cmp::Reverse, collections::HashMap};

use serde::{Deserialize, Serialize};

use crate::{
    challenge::{Challenge, ChallengeForm, FormError, Invitation, Title},
    profile::{
        Instant, Profile,
        saves::{Slot, form::instant, games_under_way},
    },
    sorting::sorted,
    store::Whole,
};

const CHALLENGE_KEYS: &str = "challenge.";

/// What this browser knows of a challenge, beyond its code and its games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub(crate) struct Listed {
    pub(crate) invitation: Invitation,
    /// Whether it was set, or its class page opened, and not only played.
    pub(crate) has_class: bool,
    since: Instant,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    code: String,
    title: String,
    class: bool,
    since: Whole,
}

impl From<Listed> for Saved {
    fn from(Listed { invitation, has_class, since }: Listed) -> Self {
        let (code, title) =
            (invitation.challenge.to_string(), invitation.title.as_str().to_owned());
        Self { code, title, class: has_class, since: Whole::of(since) }
    }
}

impl TryFrom<Saved> for Listed {
    type Error = &'static str;

    fn try_from(Saved { code, title, class, since }: Saved) -> Result<Self, Self::Error> {
        let challenge = code.parse().map_err(|_| "not a code")?;
        let title = Title::new(&title).map_err(|_| "not a title")?;
        let invitation = Invitation { challenge, title };
        Ok(Self { invitation, has_class: class, since: instant(Some(since))? })
    }
}

pub(in crate::profile) fn key(challenge: Challenge) -> String {
    format!("{CHALLENGE_KEYS}{challenge}")
}

fn read(profile: &Profile, at: &str) -> Option<Listed> {
    profile.store.read_if(at, |known: &Listed| key(known.invitation.challenge) == at)
}

pub(in crate::profile) fn read_all(profile: &Profile) -> Vec<Listed> {
    let keys = sorted(profile.store.keys(CHALLENGE_KEYS), Ord::cmp);
    keys.iter().filter_map(|key| read(profile, key)).collect()
}

/// Adds what `news` says to what is known. A title that is already here stays.
pub(in crate::profile) fn merge(profile: &Profile, news: Listed) {
    let key = key(news.invitation.challenge);
    let held = read(profile, &key);
    let mut known = held.clone().unwrap_or_else(|| news.clone());
    known.has_class |= news.has_class;
    if known.invitation.title.is_empty() {
        known.invitation = news.invitation;
    }
    if held.as_ref() != Some(&known) {
        profile.store.rewrite(&key, &known);
    }
}

pub(crate) fn remember(profile: &Profile, invitation: &Invitation, has_class: bool) {
    merge(
        profile,
        Listed { invitation: invitation.clone(), has_class, since: profile.clock.now() },
    );
}

/// Whether this browser is the teacher's of `challenge`, and so may show its answers.
pub(crate) fn is_teacher(profile: &Profile, challenge: Challenge) -> bool {
    read(profile, &key(challenge)).is_some_and(|known| known.has_class)
}

/// `invitation`, with the title known here if it brings none.
pub(crate) fn titled(profile: &Profile, invitation: &Invitation) -> Invitation {
    let known = read(profile, &key(invitation.challenge)).filter(|_| invitation.title.is_empty());
    known.map_or_else(|| invitation.clone(), |known| known.invitation)
}

/// Makes the challenge that `form` asks for. A number that was set before takes its new title.
pub(crate) fn set(profile: &Profile, form: &ChallengeForm) -> Result<Invitation, FormError> {
    let invitation = profile.with_chance(|chance| form.invitation(chance))?;
    let known = Listed { invitation, has_class: true, since: profile.clock.now() };
    profile.store.write(&key(known.invitation.challenge), &known);
    Ok(known.invitation)
}

/// Every challenge that is known or has a game here, the latest first.
pub(crate) fn list(profile: &Profile) -> Vec<Listed> {
    let stored = read_all(profile).into_iter().map(|known| (known.invitation.challenge, known));
    let mut all: HashMap<_, _> = stored.collect();
    let (open, me) = (games_under_way(profile), profile.current_id());
    let history = profile.history();
    let records =
        history.records().iter().map(|record| (record.slot(), record.player, record.ended));
    for (slot, player, at) in
        records.chain(open.iter().map(|game| (game.slot(), game.player, game.moved)))
    {
        if let Slot::Challenge(challenge, _) = slot {
            let unnamed =
                Listed { invitation: challenge.into(), has_class: player != me, since: at };
            let known = all.entry(challenge).or_insert(unnamed);
            known.since = known.since.max(at);
        }
    }
    let rank = |known: &Listed| (Reverse(known.since), known.invitation.challenge);
    sorted(all.into_values(), |one, other| rank(one).cmp(&rank(other)))
}
