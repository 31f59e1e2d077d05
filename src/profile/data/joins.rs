//! Which ids belong to the same player.
//!
//! « C'est moi » stores a join and rewrites no game. That is why it can be undone.

use super::{Instant, Mergeable, PlayerId};
use crate::sorting::sorted;

/// A decision that two ids are the same player, or that they no longer are.
///
/// The order of the fields matters: of two decisions about one pair, the greater is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Join {
    pub(crate) ids: [PlayerId; 2],
    /// When the decision was made.
    pub(crate) at: Instant,
    pub(crate) undone: bool,
}

impl Join {
    /// A join with no known time, such as one that an import has inferred. Any decision that a
    /// player makes about the same pair replaces it.
    pub(crate) fn undated(one: PlayerId, other: PlayerId) -> Self {
        Self { ids: [one, other], at: 0, undone: false }
    }

    /// The other id of the pair, if `id` is one of the two.
    fn partner_of(&self, id: PlayerId) -> Option<PlayerId> {
        match self.ids {
            [one, other] if one == id => Some(other),
            [one, other] if other == id => Some(one),
            _ => None,
        }
    }
}

/// The latest decision about each pair of ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Joins(Vec<Join>);

impl From<Vec<Join>> for Joins {
    fn from(mut joins: Vec<Join>) -> Self {
        for join in &mut joins {
            let [one, other] = join.ids;
            join.ids = [one.min(other), one.max(other)];
        }
        let mut latest_first = sorted(joins, |one, other| other.cmp(one));
        latest_first.dedup_by_key(|join| join.ids);
        Self(latest_first)
    }
}

/// For each pair of ids, the later decision is kept.
impl Mergeable for Joins {
    fn merge(self, other: Self) -> Self {
        [self.0, other.0].concat().into()
    }
}

impl Joins {
    pub(crate) fn all(&self) -> &[Join] {
        &self.0
    }

    /// Every id that a decision names, possibly several times.
    pub(crate) fn ids(&self) -> impl Iterator<Item = PlayerId> {
        self.0.iter().flat_map(|join| join.ids)
    }

    /// Whether any decision names `id`, even one that was undone.
    pub(crate) fn mention(&self, id: PlayerId) -> bool {
        self.ids().any(|other| other == id)
    }

    /// The decisions that name at least one of `ids`.
    pub(crate) fn about(&self, ids: &[PlayerId]) -> Self {
        let is_about_them = |join: &Join| join.ids.iter().any(|id| ids.contains(id));
        Self(self.0.iter().copied().filter(is_about_them).collect())
    }

    /// The decisions that are left once those between two of `ids` are dropped.
    pub(crate) fn without(&self, ids: &[PlayerId]) -> Self {
        let names_another_id = |join: &Join| join.ids.iter().any(|id| !ids.contains(id));
        Self(self.0.iter().copied().filter(names_another_id).collect())
    }

    /// The other ids that are the same player as `id`. If A is joined to B, and B to C, then A and
    /// C are the same player too.
    pub(crate) fn joined_to(&self, id: PlayerId) -> Vec<PlayerId> {
        let mut ids = self.reachable_from(id, &|join| !join.undone);
        ids.retain(|&other| other != id);
        ids
    }

    /// Whether the two ids are the same player, or were until a join was undone.
    pub(crate) fn were_ever_joined(&self, one: PlayerId, other: PlayerId) -> bool {
        self.reachable_from(one, &|_| true).contains(&other)
    }

    /// The new decision that makes `one` and `other` the same player.
    pub(crate) fn joining(&self, one: PlayerId, other: PlayerId, now: Instant) -> Self {
        vec![Join { ids: [one, other], at: self.time_of_next_decision(now), undone: false }].into()
    }

    /// The new decisions that separate `leaving` from `staying`. An id that was joined to `staying`
    /// only through `leaving` leaves with it.
    pub(crate) fn separating(&self, staying: PlayerId, leaving: PlayerId, now: Instant) -> Self {
        let avoids_leaving = |join: &Join| !join.undone && !join.ids.contains(&leaving);
        let at = self.time_of_next_decision(now);
        // Another device may have joined `leaving` to any id that stays, so every pair is undone.
        let mut decisions = Vec::new();
        for id in self.reachable_from(staying, &avoids_leaving) {
            decisions.push(Join { ids: [id, leaving], at, undone: true });
        }
        decisions.into()
    }

    /// The time to give a new decision: `now`, or just after the latest known one if that is later.
    /// The new decision then wins even over one from a device whose clock was ahead.
    fn time_of_next_decision(&self, now: Instant) -> Instant {
        let latest = self.0.iter().map(|join| join.at).max().unwrap_or(0);
        now.max(latest + 1)
    }

    /// `start`, followed by every id that can be reached from it through joins that `can_follow`.
    fn reachable_from(&self, start: PlayerId, can_follow: &dyn Fn(&Join) -> bool) -> Vec<PlayerId> {
        let mut found = vec![start];
        let mut visited = 0;
        while let Some(&id) = found.get(visited) {
            for join in self.0.iter().filter(|join| can_follow(join)) {
                if let Some(partner) = join.partner_of(id)
                    && !found.contains(&partner)
                {
                    found.push(partner);
                }
            }
            visited += 1;
        }
        found
    }
}
