//! The challenges that were set or opened here, and the current player's games in one.

use std::{cmp::Reverse, collections::HashMap};

use serde::{Deserialize, Serialize};

use super::{
    Instant, Profile, SavedGame, games_under_way, players::current_player, saved_form::instant,
    saved_game,
};
use crate::{
    challenge::{self, Challenge, HandIn, Invitation, Title},
    games::{
        Slot,
        challenge::{Draft, DraftError, kept, played},
    },
    store::Whole,
};

pub(crate) const CHALLENGE_KEYS: &str = "challenge.";

/// What this browser knows of a challenge, beyond its code and its games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub(crate) struct Known {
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

impl From<Known> for Saved {
    fn from(Known { invitation, has_class, since }: Known) -> Self {
        let (code, title) =
            (invitation.challenge.to_string(), invitation.title.as_str().to_owned());
        Self { code, title, class: has_class, since: Whole::of(since) }
    }
}

impl TryFrom<Saved> for Known {
    type Error = &'static str;

    fn try_from(Saved { code, title, class, since }: Saved) -> Result<Self, Self::Error> {
        let challenge = code.parse().map_err(|_| "not a code")?;
        let title = Title::new(&title).map_err(|_| "not a title")?;
        let invitation = Invitation { challenge, title };
        Ok(Self { invitation, has_class: class, since: instant(Some(since))? })
    }
}

pub(super) fn key(challenge: Challenge) -> String {
    format!("{CHALLENGE_KEYS}{challenge}")
}

fn read(profile: &Profile, at: &str) -> Option<Known> {
    profile.store.read_if(at, |known: &Known| key(known.invitation.challenge) == at)
}

pub(super) fn read_all(profile: &Profile) -> Vec<Known> {
    let mut keys = profile.store.keys(CHALLENGE_KEYS);
    keys.sort_unstable();
    keys.iter().filter_map(|key| read(profile, key)).collect()
}

/// Adds what `news` says to what is known. A title that is already here stays.
pub(super) fn merge(profile: &Profile, news: Known) {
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
    merge(profile, Known { invitation: invitation.clone(), has_class, since: profile.clock.now() });
}

/// `invitation`, with the title known here if it brings none.
pub(crate) fn titled(profile: &Profile, invitation: &Invitation) -> Invitation {
    let known = read(profile, &key(invitation.challenge)).filter(|_| invitation.title.is_empty());
    known.map_or_else(|| invitation.clone(), |known| known.invitation)
}

/// Makes the challenge that `draft` asks for. A number that was set before takes its new title.
pub(crate) fn set(profile: &Profile, draft: &Draft) -> Result<Invitation, DraftError> {
    let invitation = profile.with_world(|world| draft.invitation(world.chance))?;
    let known = Known { invitation, has_class: true, since: profile.clock.now() };
    profile.store.write(&key(known.invitation.challenge), &known);
    Ok(known.invitation)
}

/// Every challenge that is known or has a game here, the latest first.
pub(crate) fn list(profile: &Profile) -> Vec<Known> {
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
                Known { invitation: challenge.into(), has_class: player != me, since: at };
            let known = all.entry(challenge).or_insert(unnamed);
            known.since = known.since.max(at);
        }
    }
    let mut all = Vec::from_iter(all.into_values());
    all.sort_unstable_by_key(|known| (Reverse(known.since), known.invitation.challenge));
    all
}

/// The current player's games in `challenge`, up to the one that their page shows.
fn saved_games(profile: &Profile, challenge: Challenge) -> Vec<SavedGame> {
    let player = profile.current_id();
    let load = |index| saved_game::load(profile, Slot::Challenge(challenge, index), player);
    let mut games: Vec<_> = (0..challenge.games()).map_while(load).collect();
    games.truncate(games.iter().take_while(|game| game.is_over()).count() + 1);
    games
}

pub(crate) fn games(profile: &Profile, challenge: Challenge) -> Vec<challenge::Game> {
    saved_games(profile, challenge).iter().filter_map(|saved| played(saved.game.bare())).collect()
}

/// Moves the current player on to the game in place `index`, unless another tab has.
pub(crate) fn open_game(profile: &Profile, challenge: Challenge, index: usize) {
    if saved_games(profile, challenge).len() == index
        && let Some(game) = kept(challenge.opened(index)).for_challenge(challenge, index)
    {
        let (id, player, moved) = (profile.new_id(), profile.current_id(), profile.clock.now());
        let saved = SavedGame { id, player, moved, game };
        profile.store.rewrite(&saved.key(), &saved);
    }
}

/// All that the current player has played of a challenge.
pub(crate) fn hand_in(profile: &Profile, Invitation { challenge, title }: &Invitation) -> HandIn {
    let player = current_player(profile);
    let last_move = saved_games(profile, *challenge).last().map_or(0, |game| game.moved);
    // A name that was mended after the last move must replace the one handed in before.
    let seconds = last_move.max(player.named) / 1000;
    HandIn {
        challenge: *challenge,
        title: title.clone(),
        player: player.id.into(),
        name: player.name.clone(),
        seconds: u32::try_from(seconds).unwrap_or(u32::MAX),
        games: games(profile, *challenge),
    }
}
