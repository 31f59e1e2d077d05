//! What a browser knows of a challenge, beyond its games.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    challenge::{Challenge, ClassList, Invitation, Title},
    profile::{Instant, PlayerId, fact::Fact, saves::form::instant},
    sorting::sorted,
    store::Whole,
};

pub(super) const CHALLENGE_KEYS: &str = "challenge.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub(crate) struct Listed {
    pub(crate) invitation: Invitation,
    /// When the title was typed; 0 for one that came in a link.
    pub(super) titled: Instant,
    pub(super) since: Instant,
    pub(super) role: Role,
    /// The class list, after the time at which it was pasted.
    pub(super) list: (Instant, ClassList),
    /// One at most for each player, in the order of their ids.
    pub(super) assignments: Vec<Assignment>,
    /// Who handed in from a browser where the answers were open, in order.
    pub(super) saw_answers: Vec<PlayerId>,
}

/// What a browser is to a challenge. Of two, the greater holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Pupil,
    /// Someone said, at that time, that they were the teacher.
    Declared(Reverse<Instant>),
    Author,
}

/// The teacher's word on whose a player's row is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Assignment {
    pub(super) player: PlayerId,
    pub(super) at: Instant,
    /// A name of the class list; empty once the row is taken back from it.
    pub(super) name: String,
}

pub(in crate::profile) fn key(challenge: Challenge) -> String {
    format!("{CHALLENGE_KEYS}{challenge}")
}

impl Listed {
    /// A pupil's entry, with no more than a link tells.
    pub(super) fn new(invitation: Invitation, since: Instant) -> Self {
        let (list, assignments, saw_answers) = Default::default();
        Self { invitation, titled: 0, since, role: Role::Pupil, list, assignments, saw_answers }
    }

    pub(in crate::profile) fn is_teachers(&self) -> bool {
        self.role != Role::Pupil
    }
}

impl Fact for Listed {
    fn key(&self) -> String {
        key(self.invitation.challenge)
    }

    fn merge(self, other: Self) -> Self {
        let label = |entry: &Self| {
            let title = entry.invitation.title.clone();
            (!title.is_empty(), entry.titled, title)
        };
        let (_, titled, title) = label(&self).max(label(&other));
        let assignments = [self.assignments, other.assignments].concat();
        let mut assignments = sorted(assignments, |one, other| {
            one.player.cmp(&other.player).then_with(|| other.cmp(one))
        });
        assignments.dedup_by_key(|assignment| assignment.player);
        let mut saw_answers = sorted([self.saw_answers, other.saw_answers].concat(), Ord::cmp);
        saw_answers.dedup();
        Self {
            invitation: Invitation { title, ..self.invitation },
            titled,
            since: self.since.max(other.since),
            role: self.role.max(other.role),
            list: self.list.max(other.list),
            assignments,
            saw_answers,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    code: String,
    title: String,
    class: bool,
    since: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    titled: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    declared: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<(Whole, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    assigned: Vec<(PlayerId, Whole, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    saw_answers: Vec<PlayerId>,
}

impl From<Listed> for Saved {
    fn from(entry: Listed) -> Self {
        let time = |at: Instant| (at > 0).then(|| Whole::of(at));
        let assigned = |Assignment { player, at, name }| (player, Whole::of(at), name);
        Self {
            code: entry.invitation.challenge.to_string(),
            title: entry.invitation.title.as_str().to_owned(),
            class: entry.is_teachers(),
            since: Whole::of(entry.since),
            titled: time(entry.titled),
            declared: match entry.role {
                Role::Declared(Reverse(at)) => Some(Whole::of(at)),
                Role::Pupil | Role::Author => None,
            },
            list: time(entry.list.0).map(|at| (at, entry.list.1.to_string())),
            assigned: entry.assignments.into_iter().map(assigned).collect(),
            saw_answers: entry.saw_answers,
        }
    }
}

impl TryFrom<Saved> for Listed {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let challenge = saved.code.parse().map_err(|_| "not a code")?;
        let title = Title::new(&saved.title).map_err(|_| "not a title")?;
        let mut entry = Self::new(Invitation { challenge, title }, instant(Some(saved.since))?);
        entry.titled = instant(saved.titled).unwrap_or(0);
        entry.role = match (saved.class, saved.declared) {
            (false, _) => Role::Pupil,
            (true, None) => Role::Author,
            (true, at) => Role::Declared(Reverse(instant(at)?)),
        };
        if let Some((at, names)) = saved.list {
            entry.list = (instant(Some(at))?, ClassList::new(&names).map_err(|_| "not a list")?);
        }
        for (player, at, name) in saved.assigned {
            entry.assignments.push(Assignment { player, at: instant(Some(at))?, name });
        }
        entry.saw_answers = saved.saw_answers;
        // Merging puts its lists in order.
        Ok(entry.clone().merge(entry))
    }
}
