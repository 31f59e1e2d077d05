//! What a browser keeps about a challenge, apart from its games.

use std::cmp::Reverse;

use super::{Instant, Mergeable, PlayerId};
use crate::{
    challenge::{ClassList, Invitation, Title},
    sorting::sorted,
};

/// A challenge that was set, opened or collected in this browser.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoredChallenge {
    pub(crate) invitation: Invitation,
    /// When the title was typed, or 0 if it came in a link.
    pub(crate) titled: Instant,
    /// When the challenge was added here. Lists show the latest first.
    pub(crate) since: Instant,
    pub(crate) role: Role,
    pub(crate) list: ClassList,
    /// When the class list was pasted, or 0 if it never was.
    pub(crate) list_pasted: Instant,
    /// At most one for each player, in the order of their ids.
    pub(crate) assignments: Vec<Assignment>,
    /// The pupils who handed in from a browser where the answers were open, in the order of their ids.
    pub(crate) saw_answers: Vec<PlayerId>,
}

/// What this browser has to do with a challenge. A merge keeps the variant that is listed later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Pupil,
    /// Someone pressed « Je suis le professeur » at that time. A merge keeps the earliest time.
    Declared(Reverse<Instant>),
    /// The challenge was set here.
    Author,
}

/// The teacher's decision that a player's row belongs to one name of the class list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Assignment {
    pub(crate) player: PlayerId,
    pub(crate) at: Instant,
    /// It is empty if the teacher has taken the decision back.
    pub(crate) name: String,
}

impl StoredChallenge {
    /// The challenge as a pupil's browser knows it, from its link alone.
    pub(crate) fn new(invitation: Invitation, since: Instant) -> Self {
        Self {
            invitation,
            titled: 0,
            since,
            role: Role::Pupil,
            list: ClassList::default(),
            list_pasted: 0,
            assignments: Vec::new(),
            saw_answers: Vec::new(),
        }
    }

    /// Whether this browser is the teacher's.
    pub(crate) fn is_teachers(&self) -> bool {
        self.role != Role::Pupil
    }

    /// Sorts the lists of players, and keeps only the latest assignment of each.
    pub(crate) fn tidied(mut self) -> Self {
        self.assignments = sorted(self.assignments, |one, other| {
            one.player.cmp(&other.player).then_with(|| other.cmp(one))
        });
        self.assignments.dedup_by_key(|assignment| assignment.player);
        self.saw_answers = sorted(self.saw_answers, Ord::cmp);
        self.saw_answers.dedup();
        self
    }

    /// Decides between two titles: any title beats having none, and otherwise the later one wins.
    fn title_rank(&self) -> (bool, Instant, Title) {
        let title = &self.invitation.title;
        (!title.is_empty(), self.titled, title.clone())
    }
}

/// The later title, class list and assignments are kept. A pupil who saw the answers stays marked.
impl Mergeable for StoredChallenge {
    fn merge(self, other: Self) -> Self {
        let (_, titled, title) = self.title_rank().max(other.title_rank());
        let (list_pasted, list) =
            (self.list_pasted, self.list).max((other.list_pasted, other.list));
        let merged = Self {
            invitation: Invitation { title, ..self.invitation },
            titled,
            since: self.since.max(other.since),
            role: self.role.max(other.role),
            list,
            list_pasted,
            assignments: [self.assignments, other.assignments].concat(),
            saw_answers: [self.saw_answers, other.saw_answers].concat(),
        };
        merged.tidied()
    }
}
