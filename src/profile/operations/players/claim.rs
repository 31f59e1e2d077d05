//! « C'est moi »: joining another player to the current one, and separating the two again.
//!
//! Both make games change hands, so both begin with a question. The question holds the ids that it
//! speaks of, and the answer applies to those, whoever is playing by then.

use super::{
    belongings::{self, Belongings},
    current::player_called,
    restoring::restore,
    unused::is_unused,
};
use crate::{
    profile::{
        data::{Identity, Label, Mergeable, Player, PlayerId},
        operations::Profile,
    },
    rules::{Name, NameError},
};

/// One of the two players whom a question names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Party {
    pub(crate) label: Label,
    pub(crate) belongings: Belongings,
    /// The id that the join names.
    pub(in crate::profile) id: PlayerId,
    /// All of this player's ids, `id` included.
    ids: Vec<PlayerId>,
}

/// Whether two players are the same person.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct JoinQuestion {
    /// The player who pressed « C'est moi ».
    pub(crate) own: Party,
    pub(crate) other: Party,
}

impl JoinQuestion {
    /// The name that the two will share.
    pub(crate) fn name(&self) -> &Name {
        let own_name = &self.own.label.name;
        if own_name.is_anonymous() { &self.other.label.name } else { own_name }
    }
}

/// Whether one player is to become two again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeparationQuestion {
    pub(crate) staying: Party,
    pub(crate) leaving: Party,
}

/// Another tab has removed, joined or separated a player since the question was asked. The answer
/// would move other games than those that the question counted, so nothing was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayersHaveChanged;

/// The question to ask when the current player says that `other` is them too. With `None`, there is
/// nothing to ask, and the page calls [`claim`] at once.
///
/// It is an error if a nameless current player would take the name of `other` while a third player
/// of this browser has that name.
pub(crate) fn question_before_claim(
    profile: &Profile,
    other: PlayerId,
) -> Result<Option<JoinQuestion>, NameError> {
    let player = profile.current_player();
    let history = profile.history();
    let Some(other) = history.players.get(other).filter(|other| other.id != player.id) else {
        return Ok(None);
    };
    if would_take_a_third_players_name(profile, &player, other) {
        return Err(NameError::Taken);
    }
    let has_same_name = !player.name.is_anonymous()
        && player.name.folded(&*profile.alphabet) == other.name.folded(&*profile.alphabet);
    let is_own_file = other.is_imported && has_same_name;
    if is_own_file || is_unused(profile) {
        return Ok(None);
    }
    let party = |id, ids| Party::new(profile, history.players.label(id), id, ids);
    let own = party(profile.repository.chosen_id(), player.ids());
    Ok(Some(JoinQuestion { own, other: party(other.id, other.ids()) }))
}

/// Joins `other` to the current player, when there is no question to ask first.
///
/// If the current player has no name, game or program, there is no join: `other` takes their place.
/// A join would reach the old device in a later backup, and that device would then offer to
/// separate the player from a nameless stranger, who would leave with the newer games.
pub(crate) fn claim(profile: &Profile, other: PlayerId) {
    if is_unused(profile) {
        restore(profile, &[other]);
    } else if let Some(other) = profile.history().players.get(other) {
        store_join(profile, profile.repository.chosen_id(), other);
    }
}

/// Joins the two players of `question`, once the answer is yes.
pub(crate) fn join(profile: &Profile, question: &JoinQuestion) -> Result<(), PlayersHaveChanged> {
    let JoinQuestion { own, other } = question;
    let all_ids = [&own.ids[..], &other.ids[..]].concat();
    if player_with_ids(profile, own.id, &all_ids).is_ok() {
        // Another tab has given the same answer.
        return Ok(());
    }
    // Each must still have the same ids as when the question was asked.
    let player = player_with_ids(profile, own.id, &own.ids)?;
    let other = player_with_ids(profile, other.id, &other.ids)?;
    if would_take_a_third_players_name(profile, &player, &other) {
        return Err(PlayersHaveChanged);
    }
    store_join(profile, own.id, &other);
    Ok(())
}

/// The ways in which the current player's joins can be undone: one question for each player who was
/// joined to them.
pub(crate) fn separations(profile: &Profile) -> Vec<SeparationQuestion> {
    let repository = &profile.repository;
    let staying_id = repository.chosen_id();
    let player = profile.current_player();
    let joins = repository.joins();
    let mut questions = Vec::new();
    for leaving in player.identities.iter().filter(|identity| identity.id != staying_id) {
        let joins_after = joins.clone().merge(joins.separating(staying_id, leaving.id, 0));
        let party = |id: PlayerId| {
            let after = repository.player_given(id, &joins_after);
            let label = Label { name: after.name.clone(), ..Label::default() };
            Party::new(profile, label, id, after.ids())
        };
        questions
            .push(SeparationQuestion { staying: party(staying_id), leaving: party(leaving.id) });
    }
    // If Amel had two ids before she was joined, she leaves as one player, with both of them.
    let all_leaving: Vec<Party> =
        questions.iter().map(|question| question.leaving.clone()).collect();
    questions.retain(|SeparationQuestion { leaving, .. }| {
        all_leaving.iter().all(|other| other.id == leaving.id || !other.ids.contains(&leaving.id))
    });
    questions
}

/// Undoes the join of `question`, once the answer is yes. Each of the two players then has the
/// games that were begun under their own ids.
pub(crate) fn separate(
    profile: &Profile,
    question: &SeparationQuestion,
) -> Result<(), PlayersHaveChanged> {
    let SeparationQuestion { staying, leaving } = question;
    let is_separate = |party: &Party| player_with_ids(profile, party.id, &party.ids).is_ok();
    if is_separate(staying) && is_separate(leaving) {
        // Another tab has given the same answer.
        return Ok(());
    }
    // Check that the two are still one player, with the same ids as when the question was asked.
    player_with_ids(profile, staying.id, &[&staying.ids[..], &leaving.ids[..]].concat())?;
    let repository = &profile.repository;
    let now = profile.clock.now();
    repository.merge_and_save(repository.joins().separating(staying.id, leaving.id, now));
    Ok(())
}

impl Party {
    fn new(profile: &Profile, label: Label, id: PlayerId, ids: Vec<PlayerId>) -> Self {
        Self { label, belongings: belongings::of(profile, &ids), id, ids }
    }
}

/// The player who has `id`, if their ids are exactly `ids`.
fn player_with_ids(
    profile: &Profile,
    id: PlayerId,
    ids: &[PlayerId],
) -> Result<Player, PlayersHaveChanged> {
    let history = profile.history();
    let player = history.players.get(id).ok_or(PlayersHaveChanged)?;
    let own_ids = player.ids();
    let is_unchanged =
        own_ids.iter().all(|id| ids.contains(id)) && ids.iter().all(|id| own_ids.contains(id));
    if is_unchanged { Ok(player.clone()) } else { Err(PlayersHaveChanged) }
}

/// Whether joining `other` would give two players of this browser the same name. That can happen
/// because a nameless `player` takes the name of `other`.
fn would_take_a_third_players_name(profile: &Profile, player: &Player, other: &Player) -> bool {
    player.name.is_anonymous() && other.is_imported && player_called(profile, &other.name).is_some()
}

/// Joins `other` to the player who has `own_id`, who keeps their name if they have one.
fn store_join(profile: &Profile, own_id: PlayerId, other: &Player) {
    let repository = &profile.repository;
    let player = repository.player(own_id);
    if player.id == other.id {
        return;
    }
    let now = profile.clock.now();
    // A player goes by their latest name. If that would be the other's, this player's name is
    // given a later time.
    let would_lose_name = !player.name.is_anonymous()
        && other.name != player.name
        && other.named_at >= player.named_at;
    for identity in player.identities {
        if would_lose_name && identity.name == player.name {
            repository
                .merge_and_save(Identity { named_at: other.time_of_next_name(now), ..identity });
        } else {
            repository.merge_and_save(identity);
        }
    }
    // The other player may be known only from their records.
    for identity in &other.identities {
        repository.merge_and_save(identity.clone());
    }
    repository.merge_and_save(repository.joins().joining(own_id, other.id, now));
}
