//! What a browser keeps about a challenge, apart from its games.

use super::{Instant, Mergeable, PlayerId};
use crate::{
    challenge::{Assignment, Challenge, ClassList, Deal, Invitation, Title},
    sorting::sorted,
};

/// A challenge that was set, opened or collected in this browser.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoredChallenge {
    pub(crate) invitation: Invitation,
    /// When the title was typed, or 0 if it came in a link.
    pub(crate) titled_at: Instant,
    /// When the challenge was added here. Lists show the latest first.
    pub(crate) added_at: Instant,
    /// Whether this browser is the teacher's, and so may show the class page.
    pub(crate) is_teachers: bool,
    pub(crate) list: ClassList,
    /// When the class list was pasted, or 0 if it never was.
    pub(crate) list_pasted_at: Instant,
    /// Which pupil of the class list each result belongs to, where the teacher has said so. There
    /// is at most one for each player, in the order of their ids.
    pub(crate) assignments: Vec<AssignedRow>,
    /// The pupils who played where they could see the answers, in the order of their ids.
    pub(crate) saw_answers: Vec<PlayerId>,
}

/// The teacher's answer to "Who is it?": which pupil of the class list a player's result belongs
/// to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AssignedRow {
    pub(crate) player: PlayerId,
    pub(crate) at: Instant,
    pub(crate) assignment: Assignment,
}

impl StoredChallenge {
    /// The challenge as a pupil's browser knows it, from its link alone.
    pub(crate) fn new(invitation: Invitation, added_at: Instant) -> Self {
        Self {
            invitation,
            titled_at: 0,
            added_at,
            is_teachers: false,
            list: ClassList::default(),
            list_pasted_at: 0,
            assignments: Vec::new(),
            saw_answers: Vec::new(),
        }
    }

    /// Sorts `assignments` and `saw_answers` by player, and keeps one entry for each player. Of
    /// several assignments, that is the latest.
    pub(crate) fn normalized(mut self) -> Self {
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
        (!title.is_empty(), self.titled_at, title.clone())
    }
}

/// The later title, class list and assignments are kept. A pupil who saw the answers stays marked.
impl Mergeable for StoredChallenge {
    fn merge(self, other: Self) -> Self {
        let (_, titled_at, title) = self.title_rank().max(other.title_rank());
        let (list_pasted_at, list) =
            (self.list_pasted_at, self.list).max((other.list_pasted_at, other.list));
        let merged = Self {
            invitation: Invitation { title, ..self.invitation },
            titled_at,
            added_at: self.added_at.max(other.added_at),
            is_teachers: self.is_teachers || other.is_teachers,
            list,
            list_pasted_at,
            assignments: [self.assignments, other.assignments].concat(),
            saw_answers: [self.saw_answers, other.saw_answers].concat(),
        };
        merged.normalized()
    }
}

/// The games of a challenge whose secrets have been on this browser's screen. This says nothing of
/// any other browser, so it is in no backup. It stays when the challenge is removed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeenNumbers {
    pub(crate) challenge: Challenge,
    /// In order, with no repeats.
    pub(crate) deals: Vec<Deal>,
}

impl SeenNumbers {
    pub(crate) fn new(challenge: Challenge, deals: Vec<Deal>) -> Self {
        let mut deals = sorted(deals, |one, other| {
            (one.index(), one.pupil()).cmp(&(other.index(), other.pupil()))
        });
        deals.dedup();
        Self { challenge, deals }
    }
}

impl Mergeable for SeenNumbers {
    fn merge(self, other: Self) -> Self {
        Self::new(self.challenge, [self.deals, other.deals].concat())
    }
}
